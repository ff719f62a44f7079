import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { matchFrom } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { hintGiver } from '../../server/tables/hints';
import { at, battle, north, south } from '../support/battle';
import { fullTable, passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const hintAt = (tab, promptId = tab.promptId) => tab.ask('hint', { promptId }, 'hint');
const toAct = ({ prompt }) => prompt.kind === 'act' && prompt.seat === 0;

describe('a hint', () => {
  it('is a legal step, told only to the one who must decide, and noted for their opponent', async () => {
    const { tabs, watch } = await twoPlayers(server);
    const [[amuro, char], kai] = [tabs, await watch()];
    await play(tabs, passive, toAct);
    const NOT_YOURS = { reason: 'A hint is for a decision that is yours to make now.' };
    expect([await hintAt(char), await hintAt(kai), await hintAt(amuro, 0)]).toEqual(Array(3).fill(NOT_YOURS));

    const { command, advice } = await hintAt(amuro);

    expect(advice).toMatch(/\w.*\.$/);
    await amuro.decide(command);
    await Promise.all([char, kai].map((tab) => tab.until(() => tab.promptId === amuro.promptId)));
    expect([...char.all('hint'), ...kai.all('hint')]).toEqual([]);
    expect(char.chat).toEqual([{ name: '', seat: 0, text: 'Amuro took a hint.' }]);
  });

  it('is not noted against the computer, and is not given at cards', async () => {
    const player = new Player(server);
    const tab = await player.join(await player.open(['me', 'computer']));
    await tab.until(() => tab.isToDecide);
    expect(await hintAt(tab)).toHaveProperty('command');
    expect(tab.chat).toEqual([]);

    const { tabs } = await fullTable(server, ['Amuro', 'Char'], { game: 'ms-war' });
    expect(await hintAt(tabs[0])).toEqual({ reason: 'This game has no hints.' });
  });

  it('owes nothing to the dice seed, and is worked out one at a time for a player', async () => {
    const { state } = battle({ gm: at(30, 10, north), zaku: at(36, 60, south) });
    const table = { game: 'skirmish', seats: [{ player: 'Kai' }] };
    const advise = vi.fn<() => Promise<object>>(async () => ({ advice: 'Wait.' }));
    const giveHint = hintGiver(advise);
    const ask = (seed) => giveHint({ game: skirmish, table, match: matchFrom(state, seed) }, { player: 'Kai' }, 0);

    const together = await Promise.all([ask('one seed'), ask('one seed')]);
    await ask('another seed');

    expect(together).toEqual([{ advice: 'Wait.' }, { refused: expect.stringContaining('still being worked out') }]);
    const [first, second] = advise.mock.calls;
    expect(second).toEqual(first);
  });
});
