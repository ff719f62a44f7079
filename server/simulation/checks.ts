import { range } from '#shared/engine/collections';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { BalanceNews } from '#shared/protocol/balance';
import { log } from '../log';
import { openThreads, PLAYING_THREADS } from '../threads';
import { Monitor } from './monitor';
import { pairingOf, type Played, type Series } from './series';
import { countGame, emptyTally, forcesIn } from './tally';
import type { GameRequest } from './worker';

export const MOST_CHECKS = 3;
const LONGEST_MINUTES = 60;
const IDLE_MS = 20_000;
const NEWS_EVERY_MS = 1000;
/** Elsewhere, a thread's niceness may be the whole server's. */
const NICENESS = process.platform === 'linux' ? 10 : 0;

/** The build puts the worker beside every other chunk. */
const WORKER_FILE = 'simulation-worker.js';

interface Check {
  player: string;
  series: Series;
  games: number;
  /** Stops the check, within one decision. */
  signal: AbortSignal;
  tell(news: BalanceNews): void;
}

export interface BalanceChecks {
  whyNotNow(player: string): Refusal | undefined;
  /** Resolves when the check has ended, however that was. */
  run(check: Check): Promise<void>;
  close(): Promise<void>;
}

/** Checks have threads of their own, which give way to everything else, so no table's bot waits for one. */
export function openBalanceChecks(worker = new URL(WORKER_FILE, import.meta.url)): BalanceChecks {
  const threads = openThreads<GameRequest, Played>(worker, {
    maxThreads: PLAYING_THREADS,
    idleTimeout: IDLE_MS,
    niceIncrement: NICENESS,
  });
  const running = new Set<Check>();

  async function play({ series, games, signal, tell }: Check): Promise<void> {
    const [monitor, tally] = [new Monitor(), emptyTally(series)];
    const news = (): BalanceNews => ({
      contenders: forcesIn(series, tally),
      played: tally.games,
      draws: tally.draws,
      cutOff: tally.games - tally.finished,
      decisions: monitor.decisions,
    });
    function stop(why?: string) {
      if (why && !monitor.isStopped) tell({ ...news(), stopped: why });
      monitor.stop();
    }

    let next = 0;
    // A lane queues one game at a time, so checks that run together take turns.
    async function lane() {
      while (next < games && !monitor.isStopped) {
        const index = next++;
        const played = await threads.run({ series, index, monitor: monitor.memory });
        if (monitor.isStopped) return;
        countGame(tally, pairingOf(series, index), played);
        tell(news());
      }
    }

    if (signal.aborted) return;
    signal.addEventListener('abort', () => stop());
    tell(news());
    const pulse = setInterval(() => monitor.isStopped || tell(news()), NEWS_EVERY_MS);
    const deadline = setTimeout(stop, LONGEST_MINUTES * 60_000, `A check stops after ${LONGEST_MINUTES} minutes.`);
    try {
      await Promise.all(range(threads.maxThreads).map(lane));
    } catch (err) {
      if (!signal.aborted) log.error({ err }, 'A game of a balance check failed');
      stop('The server could not finish a game, so the check has stopped.');
    } finally {
      clearInterval(pulse);
      clearTimeout(deadline);
    }
  }

  return {
    whyNotNow(player) {
      const wanted = [...running].filter(({ signal }) => !signal.aborted);
      if (wanted.some((check) => check.player === player))
        return refuse('You already have a balance check running, perhaps in another tab. Stop that one first.');
      if (wanted.length < MOST_CHECKS) return undefined;
      return refuse(`This server runs ${MOST_CHECKS} balance checks at a time, and has no room. Try again later.`);
    },

    run(check) {
      running.add(check);
      return play(check).finally(() => running.delete(check));
    },

    close: () => threads.destroy(),
  };
}
