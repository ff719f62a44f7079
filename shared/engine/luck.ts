import { sum } from './collections';
import type { RollEvent } from './events';

/** Each tail that is left out of the normal range, which so holds at least 19 matches in 20. */
const TAIL = 0.025;

/** How some rolls went, against their exact odds. */
export interface Luck {
  tries: number;
  successes: number;
  expected: number;
  normal: [least: number, most: number];
}

/** A die with a number to reach is one try, and so are dice that pass or fail together. Others are neither good nor bad. */
function triesIn({ faces, needs, marks, odds }: RollEvent): { p: number; made: boolean }[] {
  if (odds !== undefined) return [{ p: odds, made: marks[0] === 'pass' }];
  return faces.flatMap((face, index) => {
    const needed = needs[index];
    return needed && needed <= 6 ? { p: (7 - needed) / 6, made: face >= needed } : [];
  });
}

/** The chance of each number of successes, from none to all. */
function spreadOf(chances: number[]): Float64Array {
  const spread = new Float64Array(chances.length + 1).fill(1, 0, 1);
  chances.forEach((p, tried) => {
    for (let made = tried + 1; made >= 0; made--)
      spread[made] = (spread[made] ?? 0) * (1 - p) + (spread[made - 1] ?? 0) * p;
  });
  return spread;
}

export function luckOf(rolls: RollEvent[]): Luck {
  const tries = rolls.flatMap(triesIn);
  const chances = tries.map(({ p }) => p);
  let soFar = 0;
  const atMost = spreadOf(chances).map((p) => (soFar += p));
  return {
    tries: tries.length,
    successes: tries.filter(({ made }) => made).length,
    expected: sum(chances),
    normal: [atMost.findIndex((p) => p > TAIL), atMost.findIndex((p) => p >= 1 - TAIL)],
  };
}
