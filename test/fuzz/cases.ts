import { expect } from 'vitest';
import { seededRandom } from '../../server/bots/luck';

/** SORTIE_FUZZ=100 tries a hundred times as many cases, beginning with the usual ones. */
const DEPTH = Number(process.env['SORTIE_FUZZ'] ?? 1);

/** Tries so many cases, each with luck of its own, and fails with the first case of each different fault. */
export async function fuzz(name, count, attempt) {
  const faults = new Map();
  for (let n = 0; n < count * DEPTH; n++) {
    let input;
    const noting = (value) => (input = value);
    try {
      await attempt(seededRandom(`${name} ${n}`), noting, n);
    } catch (error) {
      const where = error.stack.split('\n').filter((line) => line.includes(' at '));
      const kind = `${error.message.slice(0, 30)} ${where[0]}`;
      const shown = [`Case ${n}: ${error.message.slice(0, 600)}`, ...where.slice(0, 5), input].join('\n');
      if (!faults.has(kind)) faults.set(kind, shown.slice(0, 3000));
    }
  }
  expect([...faults.values()].join('\n\n'), name).toBe('');
}
