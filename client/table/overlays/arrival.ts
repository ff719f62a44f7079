import { bestBy, range } from '#shared/engine/collections';
import { type Point, type Point3, toLocal } from '#shared/geometry/measure';
import { ambushWaters, gapBetweenAmbushes } from '#shared/skirmish/ambush/spots';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { PURPOSES } from '#shared/skirmish/placing/purposes';
import type { BattleView, DeployPrompt, NamedSpot, Surround } from '#shared/skirmish/prompts';
import type { UnitId } from '#shared/skirmish/terms';
import { bodyOf, findUnit, nameOf } from '#shared/skirmish/units';
import { INK, sideColour } from '../palette';
import { rimOfPiece } from './aiming';
import { arc, atHeight, between, cornersOf, type Drawing, outFrom, together } from './drawing';

const HEADINGS = range(73).map((step) => step * 5);

const along = (heading: number, spot: Point) => toLocal(spot, { x: 0, z: 0 }, heading).z;

/** Round the corners, at the surround's reach from whichever is outermost. */
const rimOf = ({ corners, reach }: Surround): Point3[] =>
  HEADINGS.flatMap((heading) => {
    const outermost = bestBy(corners, (corner) => along(heading, corner));
    return outermost ? outFrom(atHeight(outermost), heading, reach) : [];
  });

/** The part of a closed, convex outline that lies within a surround. It is empty if none does. */
const cutTo = ({ corners, reach }: Surround, outline: Point3[]): Point3[] =>
  HEADINGS.reduce((left, heading) => {
    const limit = Math.max(...corners.map((corner) => along(heading, corner))) + reach;
    const kept = left.slice(1).flatMap((to, index) => {
      const from = left[index] ?? to;
      const [start, end] = [along(heading, from) - limit, along(heading, to) - limit];
      return [...(start * end < 0 ? [between(from, to, start / (start - end))] : []), ...(end <= 0 ? [to] : [])];
    });
    return [...kept, ...kept.slice(0, 1)];
  }, outline);

function watersFor(battle: Battle, { purpose }: DeployPrompt, unit: Unit): Point3[][] | undefined {
  const waters = PURPOSES[purpose].ambushes ? ambushWaters(battle, unit) : null;
  return waters?.map((piece) => rimOfPiece(piece));
}

const barred = (rim: Point3[]): Drawing => ({
  strokes: [{ points: rim, colour: INK.plain, dashed: true }],
  fills: [{ corners: rim, colour: INK.casing, opacity: 0.5 }],
});

/** No base that is still to be named may cross this. */
function keepOut(battle: Battle, { unit: id, pose }: NamedSpot): Drawing {
  const centre = atHeight(pose);
  return {
    ...barred(arc(centre, bodyOf(battle, { id, pose }).radius + gapBetweenAmbushes(battle))),
    tags: [
      {
        at: centre,
        text: `${nameOf(battle, { id })} Ambushes here: keep ${gapBetweenAmbushes(battle)}″ clear`,
        colour: INK.plain,
      },
    ],
  };
}

/** The ground on which a prompt lets a unit be put down. */
export function allowedGround(battle: BattleView, selected: UnitId | null): Drawing {
  const { prompt } = battle;
  const unit =
    prompt?.kind === 'deploy' && findUnit(battle, prompt.units.find((id) => id === selected) ?? prompt.units[0]);
  if (!unit || prompt.near?.reach === 0) return {};

  const { zone, near, named, seat } = prompt;
  const [colour, waters] = [sideColour(seat), watersFor(battle, prompt, unit)];
  const lit = near ? (waters?.map((water) => cutTo(near, water)) ?? [rimOf(near)]) : (waters ?? [cornersOf(zone)]);
  const isWholeTable = !near && !waters && PURPOSES[prompt.purpose].ambushes;
  return together([
    {
      strokes: lit.map((points) => ({ points, colour })),
      fills: lit.map((corners) => ({ corners, colour, opacity: isWholeTable ? 0.1 : 0.3 })),
    },
    near && waters && { strokes: [{ points: rimOf(near), colour, dashed: true }] },
    near && prompt.purpose === 'collapse' && barred(rimOf({ ...near, reach: 0 })),
    ...named.map((spot) => keepOut(battle, spot)),
  ]);
}
