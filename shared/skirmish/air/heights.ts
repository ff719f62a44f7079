import { snap, within } from '../../geometry/measure';
import type { Altitude, Battle, Unit } from '../battle';
import { heightAtScale } from '../scale';
import { bodyOf } from '../units';

/** r.elevation gives the low one. The high one is only where the miniature stands, as no rule measures it. */
const HEIGHTS = { high: 12, low: 5, landed: 0 };

export const flightHeight = ({ terms }: Battle, altitude: Altitude | null): number =>
  snap(heightAtScale(terms, HEIGHTS[altitude ?? 'landed']));

/** r.air-collision: whether something whose top is this high is in a flier's way. */
export const isInFlightPath = (battle: Battle, unit: Unit, top: number): boolean =>
  unit.altitude === 'low' && within(flightHeight(battle, 'low'), top);

export const wouldHit = (battle: Battle, unit: Unit, other: Unit): boolean =>
  other.altitude !== 'high' && isInFlightPath(battle, unit, other.pose.y + bodyOf(battle, other).height);
