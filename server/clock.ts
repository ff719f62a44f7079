import { log } from './log';
import { Outage } from './storage/outage';

/** Gives up waiting for a database or for Redis. The work itself may still finish. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Outage('unreachable', new Error(`no answer within ${ms} ms`))), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Does a chore again so long after each time, and logs the first of a run of failures. Returns the function that stops it. */
export function repeatedly(ms: number, chore: () => Promise<void>, failure: string): () => void {
  let [isStopped, isFailing] = [false, false];
  const timer = setTimeout(async () => {
    try {
      await chore();
      isFailing = false;
    } catch (err) {
      if (!isFailing && !isStopped) log.warn({ err }, failure);
      isFailing = true;
    }
    if (!isStopped) timer.refresh();
  }, ms).unref();
  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
