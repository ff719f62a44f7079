import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { decide } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { log } from '../../../server/log';
import { chatAt } from '../../../server/storage/chat';
import { latestEvents, loadMatch } from '../../../server/storage/matches';
import { openTable } from '../../../server/tables/opening';
import { hashOf } from '../../../server/tables/secrets';
import { failWrites, freshDatabase, loadTable } from '../../support/database';
import { greedy, passive } from '../../support/player';

const KEY = 'k'.repeat(48);
const NOTHING_CHANGED = { refused: expect.stringContaining('nothing has changed'), isFault: true };
let db, dispose;

beforeAll(async () => {
  log.level = 'silent';
  ({ db, dispose } = await freshDatabase());
});
afterAll(() => dispose());

async function liveTable(seats, think) {
  const { id } = await openTable(db, KEY, { scenario: 'supply-depot', seats });
  const vacate = vi.fn<() => void>();
  const table = await loadTable({ db, think }, id, vacate);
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
  return { id, table, player: guests[0], heard, forget, vacate };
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

  // This is the commit's second write, so the first has to be rolled back.
  const mend = await failWrites(db, 'update', 'progress');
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
  const mend = await failWrites(db, 'insert', 'chat');
  expect(await table.chat(player, { text: 'Hello' })).toEqual(NOTHING_CHANGED);
  await mend();
  expect(heard()).toEqual([]);
});

it('stores nothing from a room whose table another has taken over, and closes that room', async () => {
  const { id, table: stale, player, heard, vacate } = await liveTable(['me', 'me']);
  const match = await loadMatch(db, id);
  const decision = { promptId: 0, command: passive(skirmish.view(match.state, null)) };
  const owner = await loadTable({ db }, id);

  const moved = { refused: expect.stringContaining('being loaded again') };
  expect(await stale.decide(player, decision)).toMatchObject(moved);
  expect(await stale.chat(player, { text: 'Hello' })).toMatchObject(moved);

  expect([heard(), await loadMatch(db, id), await chatAt(db, id)]).toEqual([[], match, []]);
  expect(vacate).toHaveBeenCalled();
  expect(await owner.decide(player, decision)).toBeUndefined();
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
  let mend;
  const asked = await firstTwoBots(async (view) => {
    mend = await failWrites(db, 'update', 'progress');
    return passive(view);
  });
  await mend();
  expect(asked).toEqual(['greedy', 'greedy']);
});
