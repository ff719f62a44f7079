import type { Altitude, Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { engagementOf } from '../melee/stir';
import { acrossTable, journeyTo, nearestRoom } from '../movement/room';
import { travel } from '../movement/travel';
import type { Play } from '../play';
import { fielded } from '../units';

/** Where a unit belongs, now that a rule may have given it flight or taken that away. */
export const altitudeDue = (battle: Battle, unit: Unit): Altitude | null =>
  anySays(battle, unit, 'flies', {}) ? (unit.altitude ?? 'low') : null;

/** r.flight-mode: such a unit takes off or lands, at the nearest legal spot. Says whether any did. */
export function settleFlight(play: Play): boolean {
  const battle = play.state;
  const unit = fielded(battle).find((each) => each.altitude !== altitudeDue(battle, each));
  if (!unit) return false;

  const altitude = altitudeDue(battle, unit);
  const room = nearestRoom(battle, { ...unit, altitude }, unit.pose, acrossTable(battle));
  const journey = journeyTo(unit, room ?? { pose: unit.pose, danger: null });
  travel(play, unit, { ...journey, gait: 'altitude', altitude: altitude ?? 'landed' });
  unit.altitude = altitude;
  play.call(engagementOf([unit]));
  return true;
}
