import { performance } from 'node:perf_hooks';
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
  fileRequests: { most: 1200, seconds: 60, of: 'requests for models and pictures' },
  lookUps: { most: 120, seconds: 60, of: 'visits to tables, lists and replays' },
  terrainEdits: { most: 240, seconds: 60, of: 'edits of a lobby’s terrain' },
  newTables: { most: 30, seconds: 600, of: 'new tables and balance checks' },
  dataSent: { most: 40_000, seconds: 60, of: 'kB of data' },
  hangarGrowth: { most: 40_000, seconds: 86_400, of: 'kB of new hangar items' },
  files: { most: 1_000_000, seconds: 600, of: 'kB of models and pictures' },
  uploads: { most: 600, seconds: 600, of: 'uploads, scans aside,' },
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
  /** Starts timing the main thread's work for a caller. Returns the function that stops, and counts it. */
  startWork(caller: Caller): () => void;
}

/** No one piece of work takes longer, so any more was a stall of the whole process. */
const LONGEST_CHARGE_SECONDS = 2;

/** The limiter counts in whole numbers. */
const GRAIN = 1000;

function period(seconds: number): string {
  if (seconds <= 90) return counted(seconds, 'second');
  return seconds <= 5400 ? counted(Math.ceil(seconds / 60), 'minute') : counted(Math.ceil(seconds / 3600), 'hour');
}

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
    startWork({ player, address }) {
      const began = performance.eventLoopUtilization();
      return () => {
        // Unlike the clock's time, this leaves out waiting for a database.
        const seconds = Math.min(LONGEST_CHARGE_SECONDS, performance.eventLoopUtilization(began).active / 1000);
        for (const key of [player, address]) void count('work', key, seconds);
      };
    },

    async spend(allowance, { player, address }, amount = 1) {
      const { most, seconds, of, perAddress = PLAYERS_PER_ADDRESS }: Terms = ALLOWANCES[allowance];
      const isPast = (used: RateLimiterRes, limit: number) => used.consumedPoints > limit * GRAIN;
      function exhausted({ msBeforeNext }: RateLimiterRes, limit: number, who: string): Exhausted {
        const waitSeconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
        const rule = `This server allows ${who} ${(limit < 1 ? limit : Math.floor(limit)).toLocaleString('en')} ${of} in ${period(seconds)}.`;
        metrics.limitsMet.inc({ limit: allowance });
        return { ...refuse(`${rule} Try again in ${period(waitSeconds)}.`), waitSeconds };
      }

      // What a player is refused is not counted against those who share their address.
      const own = await count(allowance, player, amount);
      if (own && isPast(own, most * factor)) return exhausted(own, most * factor, 'a player');
      const [shared, sharedLimit] = [await count(allowance, address, amount), most * factor * perAddress];
      return shared && isPast(shared, sharedLimit) ? exhausted(shared, sharedLimit, 'one address') : undefined;
    },
  };
}
