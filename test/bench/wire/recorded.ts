import { Client } from 'colyseus.js';
import { SET_UP } from '#shared/engine/record';
import { SOCKET_PATH } from '#shared/protocol/messages';
import { skirmish } from '#shared/skirmish/game';
import { databaseIn, openDatabase } from '../../../server/storage/database';
import { insertMatch, momentOf, storeMoment } from '../../../server/storage/matches';
import { insertTable } from '../../../server/storage/tables';
import { hashOf, randomId } from '../../../server/tables/secrets';
import { TestMatch } from '../../support/match';
import { Player } from '../../support/player';
import { TestServer } from '../../support/server';
import { Line } from './line';

const SEAT = { side: 'A side', name: 'Amuro', invitations_issued: 0, asks_everything: 0, notes: '[]' };

export const isMoveOrShot = ({ command }) => ['move', 'boost', 'shoot', 'aimed-shot'].includes(command.type);

/** Each command of a game that `greedy` plays against itself, with the match as it stood before. */
export function recordedGame(seed) {
  const [table, steps] = [TestMatch.of('perevalka', seed), []];
  while (table.waitingOn !== null) {
    const [before, seat, command] = [table.match, table.waitingOn, table.botCommand('greedy')];
    steps.push({ before, kind: 'decision', seat, command });
    table.decide(command);
  }
  return steps;
}

/** Puts a table into a database. It starts from the first of these steps, which keeps its seed, and has played them all but the last. */
async function store(db, players, steps) {
  const [{ before: start }, ...later] = steps;
  const id = randomId();
  const seats = players.map(({ key }, seat) => ({ ...SEAT, table_id: id, seat, player: hashOf(key) }));
  const about = { id, game: 'skirmish', title: 'Bench', owner: seats[0].player, link_salt: '', watch_hash: '' };
  await insertTable(db, { ...about, setup: JSON.stringify(start.state.terms), lobby: null, seats });
  await insertMatch(db, id, momentOf(skirmish, null, { match: start, events: [] }, SET_UP));
  for (const [place, { before: match }] of later.entries()) {
    const { before, events, ...cause } = steps[place];
    await storeMoment(db, id, momentOf(skirmish, before, { match, events }, cause));
  }
  return { id, promptId: steps.at(-1).before.promptId };
}

/** Runs `work` with the built server, and a way to open a line to each of the tables whose histories are given. */
export async function withTables(histories, work) {
  const server = new TestServer({ SORTIE_METRICS: '0' });
  try {
    const [db, tables] = [await openDatabase(databaseIn(server.data)), []];
    await db.transaction().execute(async (trx) => {
      for (const history of histories) {
        const players = [new Player(server), new Player(server)];
        tables.push({ players, ...(await store(trx, players, history)) });
      }
    });
    await db.destroy();
    const client = new Client(`${(await server.start()).url}${SOCKET_PATH}`);

    async function join(player, id) {
      const room = await client.consumeSeatReservation((await player.enter(id)).reservation);
      await new Promise((resolve) => room.onMessage('*', resolve));
      return room;
    }
    const openers = tables.map(
      ({ id, players, promptId }) =>
        async () =>
          new Line(await Promise.all(players.map((player) => join(player, id))), promptId),
    );
    const figures = await work(openers, server);
    if (server.errors) throw new Error(server.errors);
    return figures;
  } finally {
    await server.dispose();
  }
}
