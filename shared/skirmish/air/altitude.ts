import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Point } from '../../geometry/measure';
import type { Altitude, Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { engagementOf } from '../melee/stir';
import { type Footing, footingAt } from '../movement/footing';
import { journeyTo } from '../movement/room';
import { travel } from '../movement/travel';
import type { Action } from '../play';
import { standingField } from '../terrain/standing';
import { piecesAt } from '../terrain/water';
import { hasDone, record } from '../turn/budget';
import type { Manoeuvre } from '../turn/manoeuvres';
import { nameOf } from '../units';

export const ALTITUDE_NAMES: Record<Altitude, string> = { high: 'High Altitude', low: 'Low', landed: 'Landed' };

/** How a flier would stand at another altitude over a spot (air.land, r.air-land). */
export function footingAtAltitude(battle: Battle, unit: Unit, altitude: Altitude | null, at: Point): Footing | Refusal {
  const footing = footingAt(battle, { ...unit, altitude }, at);
  if (isRefusal(footing) || altitude !== 'landed') return footing;
  // Where it could not fly low, it could never take off.
  const above = footingAt(battle, { ...unit, altitude: 'low' }, at);
  if (isRefusal(above)) return above;
  if (anySays(battle, unit, 'liftsVertically', {})) return footing;
  const onRunway = piecesAt(standingField(battle), at).some(({ runway }) => runway);
  return onRunway ? footing : refuse(`${nameOf(battle, unit)} can land only on a runway or a road.`);
}

function changeTo(battle: Battle, unit: Unit, altitude: Altitude): Action | Refusal {
  const footing = footingAtAltitude(battle, unit, altitude, unit.pose);
  if (isRefusal(footing)) return footing;
  return {
    speed: 'fast',
    take(play) {
      record(unit, 'changed-altitude');
      const room = { pose: { ...unit.pose, y: footing.y }, danger: footing.danger?.name ?? null };
      travel(play, unit, { ...journeyTo(unit, room), gait: 'altitude', altitude });
      play.call(engagementOf([unit]));
    },
  };
}

const between = (from: Altitude, to: Altitude): Pick<Manoeuvre, 'isFor' | 'plan'> => ({
  isFor: (_, unit) => unit.altitude === from,
  plan: (battle, unit) => changeTo(battle, unit, to),
});

export const altitudeManoeuvres: Manoeuvre[] = [
  {
    id: 'climb',
    name: 'Climb',
    summary: 'To High Altitude: no cover either way, and 48″ from all below.',
    ...between('low', 'high'),
  },
  {
    id: 'descend',
    name: 'Descend',
    summary: 'To low flight: true ranges and cover, and it hits whatever is 5″ tall.',
    ...between('high', 'low'),
  },
  {
    id: 'land',
    name: 'Land',
    summary: 'After a turn of low flight, on a runway or road, or anywhere with VTOL.',
    ...between('low', 'landed'),
    plan: (battle, unit) =>
      hasDone(unit, 'changed-altitude')
        ? refuse('It must fly low for a turn before it lands.')
        : changeTo(battle, unit, 'landed'),
  },
  { id: 'take-off', name: 'Take off', summary: 'Back to low flight.', ...between('landed', 'low') },
];
