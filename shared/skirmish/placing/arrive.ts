import { dealDamage } from '../damage/damage';
import type { Arrival } from '../events';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import type { Play } from '../play';
import { record } from '../turn/budget';
import { unitOf } from '../units';
import type { Placement } from './plan';

/** Brings a unit onto the field. Only in deployment is Dangerous ground safe to arrive in (r.dangerous). */
export function arrive(play: Play, { unit: id, danger, ...spot }: Placement, arrival: Arrival): void {
  const unit = unitOf(play.state, id);
  Object.assign(unit, spot, { status: 'fielded', carrier: null });
  // Upkeep may be taken in any order, so a unit that arrives in it is taken to do so after the Drift.
  record(unit, 'drifted');
  if (arrival === 'ambush') record(unit, 'ambushed');
  play.emit({ type: 'placed', unit: id, pose: spot.pose, inHand: spot.inHand, altitude: spot.altitude, arrival });
  react(play, ask(play.state, unit, 'afterMove', { gait: 'carried', from: unit.pose }));
  if (danger && arrival !== 'deploy') dealDamage(play, unit, 1, danger);
}
