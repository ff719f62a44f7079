import { sum } from '../../engine/collections';
import type { Battle, Part, Unit } from '../battle';
import type { Sheet } from '../terms';
import { typeOf, unitTypes } from '../types/all';

type Wounds = Unit['wounds'];

const BAD_AIM = ['Needs 5+ to hit, and cannot use its shield.', 'Quick Reloads are Slow as well.'];

export const PARTS: Record<Part, { name: string; levels: string[] }> = {
  arm: { name: 'Arm', levels: BAD_AIM },
  leg: { name: 'Leg', levels: ['Move is halved.', 'Boost is halved as well.'] },
  head: { name: 'Head', levels: ['Its targets reroll one failed block.'] },
  weapons: { name: 'Weapons', levels: BAD_AIM },
  engine: { name: 'Engine', levels: ['Move is halved.', 'Difficult and Dangerous terrain leave a quarter of it.'] },
};

export type ChartResult = Part | 'fatal';

export interface Chart {
  /** From a roll of 1 to a roll of 6. */
  results: ChartResult[];
  /** What the result that destroys the unit is called. */
  fatal: string;
}

export const CHARTS = {
  suit: { results: ['leg', 'leg', 'arm', 'arm', 'head', 'fatal'], fatal: 'Torso' },
  machine: { results: ['engine', 'engine', 'engine', 'weapons', 'weapons', 'fatal'], fatal: 'Cockpit' },
} satisfies Record<string, Chart>;

export type ChartId = keyof typeof CHARTS;

const NO_CHART: Chart = { results: [], fatal: '' };

export function chartOf(battle: Battle, unit: Pick<Unit, 'id'>): Chart {
  const { chart } = typeOf(battle, unit);
  return chart ? CHARTS[chart] : NO_CHART;
}

export const isFull = (wounds: Wounds, part: ChartResult): boolean =>
  part !== 'fatal' && wounds[part] >= PARTS[part].levels.length;

export const openParts = ({ results }: Chart, wounds: Wounds): Part[] =>
  (Object.keys(PARTS) as Part[]).filter((part) => results.includes(part) && !isFull(wounds, part));

/** The parts that can be damaged on a unit, whether by the chart or by losing a location. */
export const partsOfSheet = ({ type, locations }: Sheet): Part[] => {
  const chart = locations ? 'suit' : unitTypes[type].chart;
  return chart ? openParts(CHARTS[chart], { arm: 0, leg: 0, head: 0, weapons: 0, engine: 0 }) : [];
};

/** A full part is rolled again (r.chart-full), so each wound makes the fatal result likelier. */
export function chanceOfFatal(chart: Chart, wounds: Wounds, criticals: number): number {
  if (criticals === 0) return 0;
  const results = chart.results.filter((part) => !isFull(wounds, part));
  const chances = results.map((part) =>
    part === 'fatal' ? 1 : chanceOfFatal(chart, { ...wounds, [part]: wounds[part] + 1 }, criticals - 1),
  );
  return sum(chances) / results.length;
}
