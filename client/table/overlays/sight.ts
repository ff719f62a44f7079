import { bearing, distance, type Pose } from '#shared/geometry/measure';
import { clearance } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { cornersOf, SHAPES, type Solid } from '#shared/geometry/solid';
import { COVER_NAMES } from '#shared/skirmish/attack/explain';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { inches, percent } from '#shared/skirmish/figures';
import { isSeen, type Sighting } from '#shared/skirmish/sight/sight';
import { findPiece } from '#shared/skirmish/terrain/structures';
import { bodyOf, unitOf } from '#shared/skirmish/units';
import type { SightAdvice } from '../../battle/advisor/sight';
import type { Contact } from '../../battle/advisor/unit';
import { COVER_INK, INK } from '../palette';
import { between, type Drawing, outFrom, type Stroke, together } from './drawing';

/** A unit or a piece, where it stands or stood. */
type End = Pick<Unit, 'id' | 'pose'>;

/** More labels than this would bury the table; the list of enemies has them all. */
const MOST_LABELS = 3;

export const coverInWords = ({ inArc, cover }: Sighting): string => (inArc ? COVER_NAMES[cover] : 'Out of arc');

/** How far from its middle a measure towards another spot begins. A piece is measured to its nearest edge. */
function rimOf(battle: Battle, end: End, towards: Pose): number {
  const piece = findPiece(battle.terms, end.id);
  if (!piece) return bodyOf(battle, end).radius;
  return distance(end.pose, towards) - Math.max(0, clearance(bodyOfPiece(piece).outline, towards));
}

/** From base edge to base edge, which is what a range measures. */
export function rangeLine(
  battle: Battle,
  from: End,
  to: End,
  stroke: Omit<Stroke, 'points'>,
  text: string | null,
  along = 0.5,
): Drawing {
  const edge = (end: End, { pose }: End) => outFrom(end.pose, bearing(end.pose, pose), rimOf(battle, end, pose));
  const [start, end] = [edge(from, to), edge(to, from)];
  return {
    strokes: [{ ...stroke, points: [start, end] }],
    tags: text ? [{ at: between(start, end, along), text, colour: stroke.colour }] : [],
  };
}

const inkFor = (sighting: Sighting) => (isSeen(sighting) ? COVER_INK[sighting.cover] : INK.quiet);

export function targetLine(battle: Battle, from: End, to: End, sighting: Sighting): Drawing {
  const text = `${inches(sighting.distance)}″ · ${percent(sighting.hidden)} hidden · ${coverInWords(sighting)}`;
  return rangeLine(battle, from, to, { colour: inkFor(sighting), dashed: !isSeen(sighting) }, text);
}

/** A line to every enemy that a ghost would see, and a dashed one from each that would only see it. */
export function contactLines(battle: Battle, from: End, contacts: Contact[]): Drawing {
  const live = contacts.filter(({ sees, seenBy }) => isSeen(sees) || isSeen(seenBy));
  return together(
    live.map(({ enemy, sees }, index) => {
      const words = `${inches(sees.distance)}″ ${isSeen(sees) ? coverInWords(sees) : 'sees you'}`;
      const stroke = { colour: isSeen(sees) ? inkFor(sees) : INK.bad, dashed: !isSeen(sees) };
      const text = index < MOST_LABELS ? words : null;
      return rangeLine(battle, from, unitOf(battle, enemy), stroke, text, 0.72 - (index % 3) * 0.18);
    }),
  );
}

export function edgesOf(solid: Solid, colour: string): Stroke[] {
  const corners = cornersOf(solid);
  return SHAPES[solid.shape].edges.map((ends) => ({ points: ends.flatMap((end) => corners[end] ?? []), colour }));
}

export const evidence = ({ silhouette, blockers }: SightAdvice): Drawing => ({
  strokes: [
    ...blockers.flatMap((solid) => edgesOf(solid, INK.accent)),
    ...silhouette.flatMap((box) => edgesOf(box, INK.plain)),
  ],
});
