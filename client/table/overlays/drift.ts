import { bearing, distance, type Point3 } from '#shared/geometry/measure';
import { driftRange } from '#shared/skirmish/air/drift';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { inches } from '#shared/skirmish/figures';
import { anySays } from '#shared/skirmish/hooks/ask';
import { HALF_ARC } from '#shared/skirmish/sight/arc';
import { isRiding } from '#shared/skirmish/space/space-rules';
import { bodyOf, fielded, findUnit, isAirborne, nameOf, sheetOf } from '#shared/skirmish/units';
import type { ComingDrift } from '../../battle/advisor/coming-drifts';
import { onGround } from '../ground';
import { INK, sideColour } from '../palette';
import { arc, between, circle, outFrom, together, type Drawing } from './drawing';

/** Outlines within outlines make its head look solid, as only lines can be drawn over a miniature. */
const HEAD_SIZES = [1, 0.75, 0.5, 0.25];

function arrow(battle: Battle, unit: Unit, heading: number): Drawing {
  const { pose, radius } = bodyOf(battle, unit);
  const [neck, size] = [outFrom(pose, heading, radius * 1.25), 0.3 + radius * 0.17];
  const head = HEAD_SIZES.map((share) => [0, 125, -125, 0].map((turn) => outFrom(neck, heading + turn, size * share)));
  const shaft = [outFrom(pose, heading, radius * 0.4), neck];
  return { strokes: [shaft, ...head].map((points) => ({ points, colour: INK.accent })) };
}

/** The Drift arrow on each base, but that of the unit that is on its way. */
export const driftArrows = (battle: Battle, moving: string | null): Drawing =>
  together(fielded(battle).map((unit) => unit.drift !== null && unit.id !== moving && arrow(battle, unit, unit.drift)));

function cross(centre: Point3, size: number, heading: number): Drawing {
  const bar = (turn: number) => [size, -size].map((out) => outFrom(centre, heading + turn, out));
  return { strokes: [45, -45].map((turn) => ({ points: bar(turn), colour: INK.bad })) };
}

function warningOf(battle: Battle, drift: ComingDrift | undefined): string | undefined {
  if (drift?.intoAtmosphere) return `${nameOf(battle, { id: drift.unit })} will enter the atmosphere`;
  return (
    drift?.collision && `${nameOf(battle, { id: drift.unit })} will hit ${nameOf(battle, { id: drift.collision })}`
  );
}

/** Until the advisor has answered for the unit as it now stands, the path is its plain Move. */
export function course(battle: Battle, unit: Unit, heading: number, advice: ComingDrift[]): Drawing {
  const { pose, radius } = bodyOf(battle, unit);
  const drift = advice.find((one) => one.unit === unit.id && one.heading === heading && distance(one.from, pose) === 0);
  const end = drift?.to ?? outFrom(pose, heading, sheetOf(battle, unit).move);
  const warning = warningOf(battle, drift);
  const colour = warning ? INK.bad : sideColour(unit.seat);
  const path = [outFrom(pose, heading, radius), outFrom(end, heading, -radius)];
  return together([
    distance(pose, end) > radius * 2 && { strokes: [{ points: path, colour, dashed: true }] },
    circle(end, radius, colour, warning, heading),
    { fills: [{ corners: arc(end, radius), colour, opacity: 0.12 }] },
    !!warning && cross(outFrom(end, heading, radius), radius * 0.5, heading),
  ]);
}

/** A double line from one base to the other. */
function tether(battle: Battle, rider: Unit, carrier: Unit): Drawing {
  const [across, colour] = [bearing(rider.pose, carrier.pose) + 90, INK.accent];
  const strand = (out: number) => [rider, carrier].map(({ pose }) => outFrom(pose, across, out));
  const width = bodyOf(battle, rider).radius * 0.1;
  return {
    strokes: [width, -width].map((out) => ({ points: strand(out), colour })),
    tags: [{ at: between(rider.pose, carrier.pose), text: 'Holding on', colour }],
  };
}

/** Every Drift and grip in space, but those of the unit that is on its way. */
export function spaceDrawing(battle: Battle, advice: ComingDrift[], moving: string | null): Drawing {
  return together(
    fielded(battle).map((unit) => {
      if (unit.id === moving) return false;
      const carrier = isRiding(unit) && findUnit(battle, unit.carrier);
      if (carrier) return carrier.id !== moving && tether(battle, unit, carrier);
      return unit.drift !== null && course(battle, unit, unit.drift, advice);
    }),
  );
}

/** Where the centre of an aircraft's base can be after its next Drift. */
export function driftBand(battle: Battle, unit: Unit): Drawing {
  if (!isAirborne(unit) || anySays(battle, unit, 'hovers', {})) return {};
  const [{ field }, { pose }, colour] = [battle.terms, unit, sideColour(unit.seat)];
  const [least, most] = driftRange(battle, unit);
  const edge = (radius: number) => arc(pose, radius, pose.facing - HALF_ARC, pose.facing + HALF_ARC);
  const outline = [...edge(least), ...edge(most).toReversed(), ...edge(least).slice(0, 1)];
  const at = onGround(field, outFrom(pose, pose.facing + HALF_ARC / 2, most));
  return {
    strokes: [{ points: outline.map((spot) => onGround(field, spot)), colour, dashed: true }],
    tags: [{ at, text: `Next Drift ${inches(least)}–${inches(most)}″`, colour }],
  };
}
