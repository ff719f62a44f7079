import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { refuse, type Refusal } from '#shared/engine/refusal';
import { counted } from '#shared/engine/words';
import { metrics } from '../metrics';

/** Someone whose use is counted. Keys are free, so an address is counted as well. */
export interface Caller {
  player?: string | undefined;
  address?: string | undefined;
}

interface Terms {
  most: number;
  seconds: number;
  of: string;
  perAddress?: number;
}

/** What one player may use in so many seconds. */
export const ALLOWANCES = {
  requests: { most: 1200, seconds: 60, of: 'requests' },
  lookUps: { most: 120, seconds: 60, of: 'visits to tables, lists and replays' },
  terrainEdits: { most: 240, seconds: 60, of: 'edits of a lobby’s terrain' },
  newTables: { most: 30, seconds: 600, of: 'new tables and balance checks' },
  dataSent: { most: 40_000, seconds: 60, of: 'kB of data' },
  files: { most: 1_000_000, seconds: 600, of: 'kB of models and pictures' },
  uploads: { most: 600, seconds: 600, of: 'uploads' },
  wrongPasswords: { most: 5, seconds: 600, of: 'wrong passwords' },
  traffic: { most: 2000, seconds: 10, of: 'messages, or kB of them,' },
  commands: { most: 100, seconds: 10, of: 'commands' },
  gestures: { most: 300, seconds: 10, of: 'gestures' },
  chat: { most: 15, seconds: 10, of: 'lines of chat' },
  /** Every table waits while the main thread works, so an address has little more of it than a player. */
  work: { most: 5, seconds: 60, of: 'seconds of its own work', perAddress: 3 },
  thinking: { most: 300, seconds: 600, of: 'seconds of the computer’s thought' },
} satisfies Record<string, Terms>;

export type Allowance = keyof typeof ALLOWANCES;

/** A club may sit behind one address. */
export const PLAYERS_PER_ADDRESS = 10;

export interface Exhausted extends Refusal {
  waitSeconds: number;
}

export interface Allowances {
  /** Counts the use, and refuses if that takes the caller past the allowance. */
  spend(allowance: Allowance, caller: Caller, amount?: number): Promise<Exhausted | undefined>;
  /** Counts the time since `began`, by `performance.now()`, as work done for the caller. */
  chargeWork(caller: Caller, began: number): void;
}

/** The limiter counts in whole numbers. */
const GRAIN = 1000;

const period = (seconds: number) => (seconds < 60 ? `${seconds} seconds` : counted(seconds / 60, 'minute'));

/** Each process counts for itself. `factor` multiplies every allowance. */
export function openAllowances(factor: number): Allowances {
  const counters = new Map<Allowance, RateLimiterMemory>();

  function count(allowance: Allowance, key: string | undefined, amount: number): Promise<RateLimiterRes> | undefined {
    const { most, seconds } = ALLOWANCES[allowance];
    const counter = counters.get(allowance) ?? new RateLimiterMemory({ points: most, duration: seconds });
    counters.set(allowance, counter);
    return key === undefined ? undefined : counter.penalty(key, Math.ceil(amount * GRAIN));
  }

  return {
    chargeWork({ player, address }, began) {
      for (const key of [player, address]) void count('work', key, (performance.now() - began) / 1000);
    },

    async spend(allowance, { player, address }, amount = 1) {
      const { most, seconds, of, perAddress = PLAYERS_PER_ADDRESS }: Terms = ALLOWANCES[allowance];
      const isPast = (used: RateLimiterRes, limit: number) => used.consumedPoints > limit * GRAIN;
      function exhausted({ msBeforeNext }: RateLimiterRes, limit: number, who: string): Exhausted {
        const waitSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        const rule = `This server allows ${who} ${limit.toLocaleString('en')} ${of} in ${period(seconds)}.`;
        metrics.limitsMet.inc({ limit: allowance });
        return { ...refuse(`${rule} Try again in ${counted(waitSeconds, 'second')}.`), waitSeconds };
      }

      // What a player is refused is not counted against those who share their address.
      const own = await count(allowance, player, amount);
      if (own && isPast(own, most * factor)) return exhausted(own, most * factor, 'a player');
      const [shared, sharedLimit] = [await count(allowance, address, amount), most * factor * perAddress];
      return shared && isPast(shared, sharedLimit) ? exhausted(shared, sharedLimit, 'one address') : undefined;
    },
  };
}
