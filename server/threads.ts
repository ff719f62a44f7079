import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';

/** A thread that plays games holds its own Rapier, so a few are enough. One core is left to the server itself. */
export const PLAYING_THREADS = Math.max(1, Math.min(4, availableParallelism() - 1));

type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

/** Threads that start when there is work for them, and end once they have been idle. */
export function openThreads<Task, Answer>(worker: URL, options: Options): Piscina<Task, Answer> {
  const threads = new Piscina<Task, Answer>({ filename: worker.href, minThreads: 0, ...options });
  // A thread that dies between tasks is reported here, and an unheard error event would end the process.
  threads.on('error', () => undefined);
  return threads;
}
