import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

const RETRY_MS = 200;

/** @param {number} pid */
export function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code !== 'ESRCH';
  }
}

/** A lock whose holder has died is cleared for the next try. @param {string} lock */
function take(lock) {
  try {
    writeFileSync(lock, String(process.pid), { flag: 'wx' });
    return true;
  } catch (error) {
    if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
    const holder = Number(readFileSync(lock, { encoding: 'utf8', flag: 'a+' }));
    if (!holder || holder === process.pid || !isRunning(holder)) rmSync(lock, { force: true });
    return false;
  }
}

/** Does the work once no other process holds the lock file. @param {string} lock @param {() => void} work */
export function exclusively(lock, work) {
  mkdirSync(dirname(lock), { recursive: true });
  while (!take(lock)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  try {
    work();
  } finally {
    rmSync(lock, { force: true });
  }
}
