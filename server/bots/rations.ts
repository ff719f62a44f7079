import type { Refusal } from '#shared/engine/refusal';
import type { Allowances } from '../limits/allowances';
import { metrics } from '../metrics';
import type { Advise, Think, Thought } from './bot';
import type { BotPool } from './pool';

/** A player has one thought in the pool at a time, so someone with fifty tables delays the others no more than with one. */
export function rationed(pool: Omit<BotPool, 'close'>, { spend }: Allowances): { think: Think; advise: Advise } {
  const latest = new Map<string, Promise<unknown>>();

  async function metered<T>(player: string, work: () => Promise<Thought<T>>): Promise<T | Refusal> {
    const exhausted = await spend('thinking', { player }, 0);
    if (exhausted) return exhausted;
    const { answer, ms } = await work();
    metrics.thinking.inc(ms / 1000);
    await spend('thinking', { player }, ms / 1000);
    return answer;
  }

  function inTurn<T>(player: string, work: () => Promise<Thought<T>>): Promise<T | Refusal> {
    const thought = (latest.get(player) ?? Promise.resolve()).then(() => metered(player, work));
    const release = () => void (latest.get(player) === done && latest.delete(player));
    const done: Promise<void> = thought.then(release, release);
    latest.set(player, done);
    return thought;
  }

  return {
    think: (request, player) => inTurn(player, () => pool.think(request)),
    advise: (request, player) => inTurn(player, () => pool.advise(request)),
  };
}
