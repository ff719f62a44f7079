import type { View } from '#shared/engine/game';
import type { Hint } from '#shared/protocol/messages';
import { hostedGame } from '../games';
import { openThreads, PLAYING_THREADS } from '../threads';
import type { BotRequest, HintRequest, Thought } from './bot';
import { seededRandom } from './luck';

const IDLE_MS = 60_000;
const PATIENCE_MS = 10_000;

/** The build puts the worker beside every other chunk. */
const WORKER_FILE = 'bot-worker.js';

export interface BotPool {
  /** Rejects only once the pool is closed, so that a shutdown never plays a move in a bot's name. */
  think(request: BotRequest): Promise<Thought<unknown>>;
  /** Rejects if the hint throws or takes too long. */
  advise(request: HintRequest): Promise<Thought<Hint>>;
  close(): Promise<void>;
}

export interface PoolSettings {
  /** Told when a bot has thrown or run out of time, and the fallback answers for it. */
  onFailure?: (error: unknown, request: BotRequest) => void;
  patienceMs?: number;
  worker?: URL;
}

/** Bots think on other threads, so that they never hold up the server. */
export function openBotPool(settings: PoolSettings = {}): BotPool {
  const { onFailure, patienceMs = PATIENCE_MS, worker = new URL(WORKER_FILE, import.meta.url) } = settings;
  const threads = openThreads(worker, { maxThreads: PLAYING_THREADS, idleTimeout: IDLE_MS });
  let closed = false;
  let thinking = 0;

  /** `name` is an export of the worker. */
  async function run<T>(name: 'default' | 'advise', request: object) {
    if (closed) throw new Error('The bot pool is closed.');
    // Time spent waiting for a thread is no fault of the bot's.
    const turnsToWait = Math.floor(thinking++ / threads.maxThreads);
    try {
      const signal = AbortSignal.timeout(patienceMs * (1 + turnsToWait));
      return (await threads.run(request, { name, signal })) as Thought<T>;
    } finally {
      thinking--;
    }
  }

  return {
    async think(request) {
      try {
        return await run('default', request);
      } catch (error) {
        if (closed) throw error;
        onFailure?.(error, request);
        const { fallback } = hostedGame(request.game);
        return { answer: fallback(request.view as View, seededRandom(request.seed)), ms: patienceMs };
      }
    },

    advise: (request) => run('advise', request),

    close() {
      closed = true;
      return threads.destroy();
    },
  };
}
