import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { seededRandom } from '../../../server/bots/luck';
import { openBotPool } from '../../../server/bots/pool';
import { greedy } from '../../../server/bots/skirmish/greedy/greedy';
import { at, battle, north, south } from '../../support/battle';

const BUILT = new URL('../../../dist/server/bot-worker.js', import.meta.url);
const ENDLESS = new URL('endless-worker.js', import.meta.url);

const view = () => skirmish.view(battle({ gm: at(30, 10, north), zaku: at(36, 60, south) }).state, 0);
const request = (bot) => ({ game: 'skirmish', bot, view: view(), seed: 'pool' });

function poolOf(settings) {
  const pool = openBotPool(settings);
  onTestFinished(() => pool.close());
  return pool;
}

describe('the bot pool', () => {
  it('gives from another thread the command that the bot gives here', async () => {
    const { answer } = await poolOf({ worker: BUILT }).think(request('greedy'));
    expect(answer).toEqual(greedy(view(), seededRandom('pool')));
  });

  it.each([
    ['throws', { worker: BUILT }],
    ['never answers', { worker: ENDLESS, patienceMs: 200 }],
  ])('gives a simple legal command for a bot that %s', async (_, settings) => {
    const onFailure = vi.fn<() => void>();
    const { answer } = await poolOf({ ...settings, onFailure }).think(request('unknown'));
    expect(answer).toEqual({ type: 'idle', unit: 'gm' });
    expect(onFailure).toHaveBeenCalledOnce();
  });

  it('plays no move in a bot’s name when it is closed in mid-thought', async () => {
    const pool = openBotPool({ worker: ENDLESS });
    await Promise.all([expect(pool.think(request('greedy'))).rejects.toThrow(/./), pool.close()]);
  });
});
