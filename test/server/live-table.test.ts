import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { decide } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { log } from '../../server/log';
import { openDatabase } from '../../server/storage/database';
import { latestEvents, loadMatch } from '../../server/storage/matches';
import { LiveTable } from '../../server/tables/live-table';
import { openTable } from '../../server/tables/opening';
import { hashOf } from '../../server/tables/secrets';
import { greedy, passive } from '../support/player';

const KEY = 'k'.repeat(48);
const NOTHING_CHANGED = { refused: expect.stringContaining('nothing has changed') };
const folder = mkdtempSync(join(tmpdir(), 'sortie-'));
let db;

beforeAll(async () => {
  log.level = 'silent';
  db = await openDatabase(folder);
});
afterAll(async () => {
  await db.destroy();
  rmSync(folder, { recursive: true });
});

/** For `matches`, this fails the second write of a commit, so the first has to be rolled back. */
async function failWrites(write, table) {
  await sql
    .raw(`create trigger disk_full before ${write} on ${table} begin select raise(fail, 'full'); end`)
    .execute(db);
  return () => sql`drop trigger disk_full`.execute(db);
}

async function liveTable(seats, think) {
  const { id } = await openTable(db, KEY, { scenario: 'supply-depot', seats });
  const table = await LiveTable.load({ db, think }, id);
  const guests = [hashOf(KEY), 'a spectator'].map((player) => ({
    player,
    name: 'Kai',
    hasWatchLink: true,
    send: vi.fn<() => void>(),
    dismiss: vi.fn<() => void>(),
  }));
  for (const guest of guests) await table.join(guest);
  const forget = () => guests.forEach(({ send }) => send.mockClear());
  const heard = () => guests.flatMap(({ send }) => send.mock.calls);
  forget();
  return { id, table, player: guests[0], heard, forget };
}

/** Plays on until `wanted` likes what the next command is bound to do. A battle that ends first is fought again. */
async function playUntil(wanted) {
  const live = await liveTable(['me', 'me']);
  for (;;) {
    const match = await loadMatch(db, live.id);
    const view = skirmish.view(match.state, null);
    if (view.result) return playUntil(wanted);
    const decision = { promptId: match.promptId, command: greedy(view) };
    const foresee = (asksEverything) =>
      decide(skirmish, match, { ...decision, seat: view.prompt.seat }, { asksEverything: () => asksEverything });
    if (wanted(foresee)) return { ...live, match, decision, foresee };
    await live.table.decide(live.player, decision);
  }
}

it('shows nobody a roll that could not be stored, and rolls the same dice when it can', async () => {
  const rolls = (foresee) => foresee(false).events.some(({ type }) => type === 'roll');
  const { id, table, player, heard, forget, match, decision, foresee } = await playUntil(rolls);
  const { events } = foresee(false);
  const journal = await latestEvents(db, id);
  forget();

  const mend = await failWrites('update', 'matches');
  expect(await table.decide(player, decision)).toEqual(NOTHING_CHANGED);
  await mend();

  expect(heard()).toEqual([]);
  expect(await loadMatch(db, id)).toEqual(match);
  expect(await latestEvents(db, id)).toEqual(journal);

  expect(await table.decide(player, decision)).toBeUndefined();
  const update = ['update', expect.objectContaining({ promptId: match.promptId + 1, events })];
  expect(heard()).toEqual([update, update]);
});

it('shows nobody a chat line that could not be stored', async () => {
  const { table, player, heard } = await liveTable(['me', 'me']);
  const mend = await failWrites('insert', 'chat');
  expect(await table.chat(player, { text: 'Hello' })).toEqual(NOTHING_CHANGED);
  await mend();
  expect(heard()).toEqual([]);
});

it('stops at a routine choice for a seat that asks for everything', async () => {
  const skipsAChoice = (foresee) => foresee(true).events.length < foresee(false).events.length;
  const { id, table, player, decision, foresee } = await playUntil(skipsAChoice);
  await table.prefer(player, { askEverything: true });
  await table.decide(player, decision);
  expect(await loadMatch(db, id)).toEqual(foresee(true).match);
});

/** Runs a table of computers until they have been asked twice, and says which bots were asked. */
async function firstTwoBots(answer) {
  const asked = [];
  const think = async ({ bot, view }) => (asked.push(bot) === 1 ? answer(view) : new Promise(() => {}));
  const { table } = await liveTable(['computer', 'computer'], think);
  await expect.poll(() => asked.length, { timeout: 60_000 }).toBe(2);
  await table.close();
  return asked;
}

it('lets another bot answer when the computer’s command is illegal', async () => {
  expect(await firstTwoBots(() => ({ type: 'win' }))).toEqual(['greedy', 'random']);
});

it('does not make the computer play worse because a write failed', async () => {
  const mend = await failWrites('update', 'matches');
  const asked = await firstTwoBots(passive);
  await mend();
  expect(asked).toEqual(['greedy', 'greedy']);
});
