import { Router, type Request } from 'express';
import { LARGEST_MESSAGE, LARGEST_POSITION, LARGEST_TERRAIN_EDIT } from '#shared/protocol/limits';
import { branchSchema, entrySchema, newTableSchema } from '#shared/protocol/requests';
import {
  positionSchema,
  reinviteSchema,
  replaySchema,
  sitSchema,
  terrainRequestSchema,
} from '#shared/protocol/requests';
import type { Admission, Links, TableSummary } from '#shared/protocol/responses';
import { ONLY_SEATED } from '#shared/protocol/terrain-edits';
import { lobbyOf } from '../storage/lobbies';
import { findTable, tablesOf, type ListedTable } from '../storage/tables';
import { forgetPlayer, giveUp } from '../tables/giving-up';
import { buildMenu } from '../tables/hosts';
import { admit, invitationTo, keptSeats, linksOf, reinvite, sit } from '../tables/invitations';
import { notesFor } from '../tables/notes';
import { openRematch, openTable } from '../tables/opening';
import { isReady } from '../tables/readiness';
import { matchToReview, openBranch, openPosition, recordOf } from '../tables/replays';
import { belongsAt, describeSeat, seatsHeldBy } from '../tables/seating';
import { deployedScenario } from '../tables/skirmish/showcase';
import type { Backend } from './backend';
import { bodyOf, callerOf, whoSent } from './callers';
import { fixedJson } from './fixed-json';
import { HttpError, notFound, orFail } from './http-error';
import { clientBuild } from './pages';
import { isLoopback } from './reach';

type TableRequest = Request<{ id: string }>;

function summaryOf({ lobby: stored, seats, owner, ...table }: ListedTable, player: string): TableSummary {
  const lobby = lobbyOf({ lobby: stored });
  return {
    ...table,
    isOwner: owner === player,
    seats: seats.map((seat) => describeSeat(seat, player)),
    ready: lobby && seats.map((seat) => isReady(lobby, seat)),
    notes: notesFor(seats, player),
  };
}

export function tablesApi({ db, gateway, limits, guards, reach }: Backend): Router {
  const { counting, hostPassword, json, working } = guards;
  const [lookUp, newTable] = [counting('lookUps'), counting('newTables')];
  const body = json(LARGEST_MESSAGE);
  const needRoom = async (owner: string) => orFail(403, await limits.whyNoMoreTables(owner));

  async function visit(request: TableRequest) {
    const caller = callerOf(request);
    const table = await findTable(db, request.params.id);
    if (!table)
      throw new HttpError(
        404,
        'There is no such table on this server. Its owner has deleted it, or the link was not copied whole.',
      );
    return { ...caller, table };
  }

  async function ownersVisit(request: TableRequest) {
    const found = await visit(request);
    if (found.table.owner !== found.player) throw new HttpError(403, 'Only the table’s owner gives out its links.');
    return found;
  }

  async function linksFor(request: TableRequest): Promise<Links> {
    const { table, key } = await ownersVisit(request);
    // Someone who came from another machine already has an address that works, and need not learn the others.
    const local = isLoopback(request.socket.remoteAddress ?? '') && !request.get('x-forwarded-for');
    const kept = await keptSeats(db, table);
    return { ...linksOf(table, key), kept, reach: local ? reach() : { loopbackOnly: false, addresses: [] } };
  }

  return Router()
    .post(['/tables', '/positions', '/tables/:id/branches'], hostPassword, newTable, async (request, _, next) => {
      await needRoom(callerOf(request).player);
      next();
    })
    .get('/menu', fixedJson(buildMenu))
    .get('/host-password', hostPassword, (_, response) => void response.json({}))
    .get(
      '/scenarios/:name',
      working,
      ({ params }, response) => void response.json(orFail(404, deployedScenario(params.name))),
    )
    .get('/tables', lookUp, working, async (request, response) => {
      const { player } = callerOf(request);
      response.json((await tablesOf(db, player)).map((table) => summaryOf(table, player)));
    })
    .post('/tables', body, async (request, response) => {
      response.json(orFail(400, await openTable(db, callerOf(request).key, bodyOf(request, newTableSchema))));
    })
    .post('/tables/:id/entry', lookUp, body, async (request, response) => {
      const { table, player } = await visit(request);
      const admitted = orFail(403, await admit(db, table, player, bodyOf(request, entrySchema)));
      if ('invitedTo' in admitted) {
        return void response.json({ invited: await invitationTo(db, table, admitted.invitedTo) } satisfies Admission);
      }
      const arrival = { ...whoSent(request), ...admitted };
      orFail(429, limits.connections.whyNoMore(arrival));
      const place = await gateway.reserve(table.id, arrival, belongsAt(table, player) ? 'player' : 'spectator');
      response.json({ reservation: orFail(429, place), build: clientBuild() } satisfies Admission);
    })
    .post('/tables/:id/seat', body, async (request, response) => {
      const { table, player } = await visit(request);
      orFail(403, await sit(db, table.id, player, bodyOf(request, sitSchema)));
      await gateway.refresh(table.id);
      response.json({});
    })
    .post('/tables/:id/terrain', counting('terrainEdits'), json(LARGEST_TERRAIN_EDIT), async (request, response) => {
      const { table, player } = await visit(request);
      if (seatsHeldBy(table, player).length === 0) throw new HttpError(403, ONLY_SEATED);
      orFail(409, await gateway.editTerrain(table.id, player, bodyOf(request, terrainRequestSchema)));
      response.json({});
    })
    .get('/tables/:id/links', async (request, response) => void response.json(await linksFor(request)))
    .post('/tables/:id/links', body, async (request, response) => {
      const { table, key } = await ownersVisit(request);
      orFail(400, await reinvite(db, table, key, bodyOf(request, reinviteSchema).seat));
      await gateway.refresh(table.id);
      response.json({});
    })
    .post('/tables/:id/rematch', newTable, working, async (request, response) => {
      const { table, player } = await visit(request);
      if (!belongsAt(table, player)) throw new HttpError(403, 'Only the players can call a rematch.');
      if (!table.rematch) await needRoom(table.owner);
      const rematch = orFail(409, await openRematch(db, table.id));
      await gateway.refresh(table.id);
      response.json(rematch);
    })
    .post('/tables/:id/record', lookUp, body, async (request, response) => {
      const { table, player } = await visit(request);
      const match = orFail(403, await matchToReview(db, table, player, bodyOf(request, replaySchema).replay));
      response.json(await recordOf(db, table, match));
    })
    .post('/tables/:id/branches', body, async (request, response) => {
      const [{ table, player, key }, branch] = [await visit(request), bodyOf(request, branchSchema)];
      const match = orFail(403, await matchToReview(db, table, player, branch.replay));
      response.json(orFail(400, await openBranch(db, key, table, match, branch)));
    })
    .post('/positions', json(LARGEST_POSITION), async (request, response) => {
      response.json(orFail(400, await openPosition(db, callerOf(request).key, bodyOf(request, positionSchema))));
    })
    .delete('/tables/:id', lookUp, working, async (request, response) => {
      const { table, player } = await visit(request);
      if (!belongsAt(table, player)) throw new HttpError(403, 'This table is not yours to delete or leave.');
      if (table.campaign) throw new HttpError(403, 'A campaign’s battle goes only with its campaign.');
      await giveUp(db, gateway, table, player);
      response.json({});
    })
    .delete('/me', lookUp, working, async (request, response) => {
      await forgetPlayer(db, gateway, callerOf(request).player);
      response.json({});
    })
    .use(notFound);
}
