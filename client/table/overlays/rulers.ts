import { sum } from '#shared/engine/collections';
import { bearing } from '#shared/geometry/measure';
import type { Battle } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { legsOf, type Leg, type RulerPoint } from '#shared/skirmish/ruler';
import { between, outFrom, together, type Drawing } from './drawing';

const TICK = 0.4;

export function legInWords({ length, rise }: Leg): string {
  const height = Math.abs(rise) < 0.01 ? '' : `, ${inches(Math.abs(rise))}″ ${rise > 0 ? 'up' : 'down'}`;
  return `${inches(length)}″${height}`;
}

export const totalOf = (legs: Leg[]): string => `${inches(sum(legs.map(({ length }) => length)))}″ in all`;

function legDrawing(leg: Leg, colour: string): Drawing {
  const { from, to } = leg;
  const across = bearing(from, to) + 90;
  const ticks = [from, to].map((end) => [outFrom(end, across, -TICK), outFrom(end, across, TICK)]);
  const [low, high] = from.y < to.y ? [from, to] : [to, from];
  const step = { points: [low, { ...high, y: low.y }, high], colour, dashed: true };
  return {
    strokes: [...[[from, to], ...ticks].map((points) => ({ points, colour })), ...(high.y > low.y ? [step] : [])],
    tags: [{ at: between(from, to), text: legInWords(leg), colour }],
  };
}

export function rulerDrawing(battle: Battle, points: RulerPoint[], colour: string): Drawing {
  const legs = legsOf(battle, points);
  const last = legs.length > 1 ? legs.at(-1) : undefined;
  return together([
    ...legs.map((leg) => legDrawing(leg, colour)),
    last && { tags: [{ at: last.to, text: totalOf(legs), colour }] },
  ]);
}
