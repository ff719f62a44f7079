import type { Unit } from '../battle';
import { dealDamage } from '../damage/damage';
import { destroy } from '../damage/destruction';
import { note, type Play } from '../play';
import { isIndestructible, isPieceId } from '../terrain/structures';
import { isFielded, nameOf, unitOf } from '../units';

/** air.low-collision, r.air-collision */
export function crash(play: Play, unit: Unit, into: string): void {
  if (!isFielded(unit)) return;
  const other = unitOf(play.state, into);
  const [dealt, taken] = [unit.integrity, other.integrity];
  note(play, unit, `flies into ${isPieceId(into) ? 'the ' : ''}${nameOf(play.state, other)}.`);
  if (isIndestructible(play.state.terms, into)) return destroy(play, unit);

  dealDamage(play, unit, taken, 'Collision', isPieceId(into) ? {} : { attacker: other });
  // A swarm is gone already if it was its parent that flew into it.
  if (isFielded(other)) dealDamage(play, other, dealt, 'Collision', { attacker: unit });
}
