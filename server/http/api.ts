import express, { Router, type Request } from 'express';
import type * as z from 'zod';
import { describeIssues } from '#shared/formats/issues';
import { LARGEST_MESSAGE, LARGEST_POSITION, LARGEST_TERRAIN_EDIT } from '#shared/protocol/limits';
import { branchSchema, entrySchema, newTableSchema, playerKeySchema } from '#shared/protocol/requests';
import {
  positionSchema,
  reinviteSchema,
  replaySchema,
  sitSchema,
  terrainRequestSchema,
} from '#shared/protocol/requests';
import type { Admission, Links, Reach, TableSummary } from '#shared/protocol/responses';
import { ONLY_SEATED } from '#shared/protocol/terrain-edits';
import type { Gateway } from '../rooms/gateway';
import type { Database } from '../storage/database';
import { lobbyOf } from '../storage/lobbies';
import { findTable, tablesOf, type ListedTable } from '../storage/tables';
import { buildMenu } from '../tables/hosts';
import { admit, invitationTo, keptSeats, linksOf, reinvite, sit } from '../tables/invitations';
import { notesFor } from '../tables/notes';
import { openRematch, openTable } from '../tables/opening';
import { isReady } from '../tables/readiness';
import { matchToReview, openBranch, openPosition, recordOf } from '../tables/replays';
import { belongsAt, describeSeat, seatsHeldBy } from '../tables/seating';
import { hashOf } from '../tables/secrets';
import { deployedScenario } from '../tables/skirmish/showcase';
import { fixedJson } from './fixed-json';
import { HttpError, notFound, orFail } from './http-error';
import { isLoopback } from './reach';

export interface Backend {
  db: Database;
  gateway: Gateway;
  reach(): Reach;
}

type TableRequest = Request<{ id: string }>;

export function callerOf(request: Request): { key: string; player: string } {
  const { data: key } = playerKeySchema.safeParse(request.get('authorization')?.replace(/^Bearer /, ''));
  if (!key) throw new HttpError(401, 'The request carries no player key.');
  return { key, player: hashOf(key) };
}

export function bodyOf<T>(request: Request, schema: z.ZodType<T>): T {
  const parsed = schema.safeParse(request.body);
  if (!parsed.success) throw new HttpError(400, describeIssues(parsed.error));
  return parsed.data;
}

function summaryOf({ lobby: stored, seats, ...table }: ListedTable, player: string): TableSummary {
  const lobby = lobbyOf({ lobby: stored });
  return {
    ...table,
    seats: seats.map((seat) => describeSeat(seat, player)),
    ready: lobby && seats.map((seat) => isReady(lobby, seat)),
    notes: notesFor(seats, player),
  };
}

/** What our own pages call. It is not a public interface. */
export function api({ db, gateway, reach }: Backend): Router {
  async function visit(request: TableRequest) {
    const caller = callerOf(request);
    const table = await findTable(db, request.params.id);
    if (!table)
      throw new HttpError(404, 'There is no such table on this server. Check that the whole link was copied.');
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
    .use('/positions', express.json({ limit: LARGEST_POSITION }))
    .use('/tables/:id/terrain', express.json({ limit: LARGEST_TERRAIN_EDIT }))
    .use(express.json({ limit: LARGEST_MESSAGE }))
    .use((_, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/menu', fixedJson(buildMenu))
    .get('/scenarios/:name', ({ params }, response) => void response.json(orFail(404, deployedScenario(params.name))))
    .get('/tables', async (request, response) => {
      const { player } = callerOf(request);
      response.json((await tablesOf(db, player)).map((table) => summaryOf(table, player)));
    })
    .post('/tables', async (request, response) => {
      response.json(orFail(400, await openTable(db, callerOf(request).key, bodyOf(request, newTableSchema))));
    })
    .post('/tables/:id/entry', async (request, response) => {
      const { table, player } = await visit(request);
      const admitted = orFail(403, await admit(db, table, player, bodyOf(request, entrySchema)));
      if ('invitedTo' in admitted) {
        return void response.json({ invited: await invitationTo(db, table, admitted.invitedTo) } satisfies Admission);
      }
      const place = await gateway.reserve(table.id, admitted, belongsAt(table, player) ? 'player' : 'spectator');
      response.json({ reservation: orFail(429, place) } satisfies Admission);
    })
    .post('/tables/:id/seat', async (request, response) => {
      const { table, player } = await visit(request);
      orFail(403, await sit(db, table.id, player, bodyOf(request, sitSchema)));
      await gateway.refresh(table.id);
      response.json({});
    })
    .post('/tables/:id/terrain', async (request, response) => {
      const { table, player } = await visit(request);
      if (seatsHeldBy(table, player).length === 0) throw new HttpError(403, ONLY_SEATED);
      orFail(409, await gateway.editTerrain(table.id, player, bodyOf(request, terrainRequestSchema)));
      response.json({});
    })
    .get('/tables/:id/links', async (request, response) => void response.json(await linksFor(request)))
    .post('/tables/:id/links', async (request, response) => {
      const { table, key } = await ownersVisit(request);
      orFail(400, await reinvite(db, table, key, bodyOf(request, reinviteSchema).seat));
      await gateway.refresh(table.id);
      response.json({});
    })
    .post('/tables/:id/rematch', async (request, response) => {
      const { table, player } = await visit(request);
      if (!belongsAt(table, player)) throw new HttpError(403, 'Only the players can call a rematch.');
      const rematch = orFail(409, await openRematch(db, table.id));
      await gateway.refresh(table.id);
      response.json(rematch);
    })
    .post('/tables/:id/record', async (request, response) => {
      const { table, player } = await visit(request);
      const match = orFail(403, await matchToReview(db, table, player, bodyOf(request, replaySchema).replay));
      response.json(await recordOf(db, table, match));
    })
    .post('/tables/:id/branches', async (request, response) => {
      const [{ table, player, key }, branch] = [await visit(request), bodyOf(request, branchSchema)];
      const match = orFail(403, await matchToReview(db, table, player, branch.replay));
      response.json(orFail(400, await openBranch(db, key, table, match, branch)));
    })
    .post('/positions', async (request, response) => {
      response.json(orFail(400, await openPosition(db, callerOf(request).key, bodyOf(request, positionSchema))));
    })
    .use(notFound);
}
