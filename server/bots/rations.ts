import type { Refusal } from '#shared/engine/refusal';
import type { Allowances } from '../limits/allowances';
import { metrics } from '../metrics';
import type { Advise, Payer, Think, Thought } from './bot';
import type { BotPool } from './pool';

/** Runs the tasks of each lane one at a time. */
function lanes() {
  const latest = new Map<string, Promise<void>>();
  return <T>(lane: string, task: () => Promise<T>): Promise<T> => {
    const result = (latest.get(lane) ?? Promise.resolve()).then(task);
    const release = () => void (latest.get(lane) === done && latest.delete(lane));
    const done: Promise<void> = result.then(release, release);
    latest.set(lane, done);
    return result;
  };
}

/**
 * A player has one thought in the pool at a time, and so has an address, and so have all the tables that nobody is at.
 * Someone with fifty tables then delays the others no more than with one.
 */
export function rationed(pool: Omit<BotPool, 'close'>, { spend }: Allowances): { think: Think; advise: Advise } {
  const [ofPlayers, ofAddresses] = [lanes(), lanes()];

  async function metered<T>(player: string, work: () => Promise<Thought<T>>): Promise<T | Refusal> {
    const exhausted = await spend('thinking', { player }, 0);
    if (exhausted) return exhausted;
    const { answer, ms } = await work();
    metrics.thinking.inc(ms / 1000);
    await spend('thinking', { player }, ms / 1000);
    return answer;
  }

  const inTurn = <T>({ player, address }: Payer, work: () => Promise<Thought<T>>) =>
    address === undefined
      ? ofAddresses('unattended', () => metered(player, work))
      : ofPlayers(player, () => ofAddresses(address, () => metered(player, work)));

  return {
    think: (request, payer) => inTurn(payer, () => pool.think(request)),
    advise: (request, payer) => inTurn(payer, () => pool.advise(request)),
  };
}
