import { sum } from '../../engine/collections';
import type { Part, Unit } from '../battle';

type Wounds = Unit['wounds'];

export const PARTS: Record<Part, { name: string; levels: string[] }> = {
  arm: { name: 'Arm', levels: ['Needs 5+ to hit, and cannot use its shield.', 'Quick Reloads are Slow as well.'] },
  leg: { name: 'Leg', levels: ['Move is halved.', 'Boost is halved as well.'] },
  head: { name: 'Head', levels: ['Its targets reroll one failed block.'] },
};

/** The suit chart, from a roll of 1 to a roll of 6. */
const CHART = ['leg', 'leg', 'arm', 'arm', 'head', 'torso'] as const;

export const chartResult = (face: number): Part | 'torso' => CHART[face - 1] ?? 'torso';

export const isFull = (wounds: Wounds, part: Part | 'torso'): boolean =>
  part !== 'torso' && wounds[part] >= PARTS[part].levels.length;

export const openParts = (wounds: Wounds): Part[] =>
  (Object.keys(PARTS) as Part[]).filter((part) => !isFull(wounds, part));

/** A full part is rolled again (r.chart-full), so each wound makes the Torso likelier. */
export function chanceOfTorso(wounds: Wounds, criticals: number): number {
  if (criticals === 0) return 0;
  const results = CHART.filter((part) => !isFull(wounds, part));
  const chances = results.map((part) =>
    part === 'torso' ? 1 : chanceOfTorso({ ...wounds, [part]: wounds[part] + 1 }, criticals - 1),
  );
  return sum(chances) / results.length;
}
