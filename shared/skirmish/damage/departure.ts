import type { Departure, Unit } from '../battle';
import type { BattleState, Play } from '../play';
import { areEnemies, fieldedBy, sheetOf, sideOf } from '../units';

export const isLost = ({ status }: Unit): boolean => status === 'destroyed' || status === 'fled';

/** r.score: however it was lost, it counts for the enemy. A count of -1 takes the loss back. */
export function scoreLoss(battle: BattleState, unit: Unit, count: 1 | -1): void {
  battle.sides.forEach((side, seat) => {
    if (areEnemies({ seat }, unit))
      side.pointsDestroyed = Math.max(0, side.pointsDestroyed + sheetOf(battle, unit).points * count);
  });
}

/** r.half-force */
function checkHalfForce(battle: BattleState, { seat }: Unit): void {
  const side = sideOf(battle, seat);
  const force = battle.units.filter((unit) => unit.seat === seat);
  const losses = force.filter(isLost);
  if (side.halfForceChecked || losses.length * 2 < force.length) return;
  side.halfForceChecked = true;
  for (const { id } of fieldedBy(battle, seat)) battle.moraleDue.push({ unit: id, cause: 'half-force' });
}

export function removeFromField(
  play: Pick<Play, 'state' | 'emit'>,
  unit: Unit,
  status: Departure,
  attacker?: Unit,
): void {
  const battle = play.state;
  unit.status = status;
  unit.effects = [];
  if (battle.active === unit.id) battle.active = null;
  play.emit({ type: 'removed', unit: unit.id, status, ...(attacker && { by: attacker.id }) });
  if (!isLost(unit)) return;
  scoreLoss(battle, unit, 1);
  checkHalfForce(battle, unit);
}
