import { bearing, type Pose } from '#shared/geometry/measure';
import { cornersOf, SHAPES, type Solid } from '#shared/geometry/solid';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import type { Battle } from '#shared/skirmish/battle';
import { inches, percent } from '#shared/skirmish/figures';
import { baseRadius } from '#shared/skirmish/scale';
import { isSeen, type Sighting } from '#shared/skirmish/sight/sight';
import { unitOf } from '#shared/skirmish/units';
import type { SightAdvice } from '../../battle/advisor/sight';
import type { Contact } from '../../battle/advisor/unit';
import { COVER_INK, INK } from '../palette';
import { between, outFrom, together, type Drawing, type Stroke } from './drawing';

/** More labels than this would bury the table; the list of enemies has them all. */
const MOST_LABELS = 3;

export const coverInWords = ({ inArc, cover }: Sighting): string => (inArc ? COVER_NAMES[cover] : 'Out of arc');

/** From base edge to base edge, which is what a range measures. */
export function rangeLine(
  battle: Battle,
  from: Pose,
  to: Pose,
  stroke: Omit<Stroke, 'points'>,
  text: string | null,
  along = 0.5,
): Drawing {
  const radius = baseRadius(battle.terms);
  const [start, end] = [outFrom(from, bearing(from, to), radius), outFrom(to, bearing(to, from), radius)];
  return {
    strokes: [{ ...stroke, points: [start, end] }],
    tags: text ? [{ at: between(start, end, along), text, colour: stroke.colour }] : [],
  };
}

const inkFor = (sighting: Sighting) => (isSeen(sighting) ? COVER_INK[sighting.cover] : INK.quiet);

export function targetLine(battle: Battle, from: Pose, to: Pose, sighting: Sighting): Drawing {
  const text = `${inches(sighting.distance)}″ · ${percent(sighting.hidden)} hidden · ${coverInWords(sighting)}`;
  return rangeLine(battle, from, to, { colour: inkFor(sighting), dashed: !isSeen(sighting) }, text);
}

/** A line to every enemy that a ghost would see, and a dashed one from each that would only see it. */
export function contactLines(battle: Battle, from: Pose, contacts: Contact[]): Drawing {
  const live = contacts.filter(({ sees, seenBy }) => isSeen(sees) || isSeen(seenBy));
  return together(
    live.map(({ enemy, sees }, index) => {
      const words = `${inches(sees.distance)}″ ${isSeen(sees) ? coverInWords(sees) : 'sees you'}`;
      const stroke = { colour: isSeen(sees) ? inkFor(sees) : INK.bad, dashed: !isSeen(sees) };
      const text = index < MOST_LABELS ? words : null;
      return rangeLine(battle, from, unitOf(battle, enemy).pose, stroke, text, 0.72 - (index % 3) * 0.18);
    }),
  );
}

function edgesOf(solid: Solid, colour: string): Stroke[] {
  const corners = cornersOf(solid);
  return SHAPES[solid.shape].edges.map((ends) => ({ points: ends.flatMap((end) => corners[end] ?? []), colour }));
}

export const evidence = ({ silhouette, blockers }: SightAdvice): Drawing => ({
  strokes: [
    ...blockers.flatMap((solid) => edgesOf(solid, INK.accent)),
    ...silhouette.flatMap((box) => edgesOf(box, INK.plain)),
  ],
});
