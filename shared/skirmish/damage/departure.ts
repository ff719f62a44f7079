import type { Departure, Unit } from '../battle';
import type { BattleState, Play } from '../play';
import { areEnemies, fieldedBy, sheetOf, sideOf } from '../units';

/** r.half-force */
function checkHalfForce(battle: BattleState, { seat }: Unit): void {
  const side = sideOf(battle, seat);
  const force = battle.units.filter((unit) => unit.seat === seat);
  const losses = force.filter(({ status }) => status === 'destroyed' || status === 'fled');
  if (side.halfForceChecked || losses.length * 2 < force.length) return;
  side.halfForceChecked = true;
  for (const { id } of fieldedBy(battle, seat)) battle.moraleDue.push({ unit: id, cause: 'half-force' });
}

export function removeFromField(play: Play, unit: Unit, status: Departure): void {
  const battle = play.state;
  unit.status = status;
  unit.effects = [];
  if (battle.active === unit.id) battle.active = null;
  play.emit({ type: 'removed', unit: unit.id, status });
  if (status === 'withdrawn') return;

  // r.score: however it was lost, it counts for the enemy.
  battle.sides.forEach((side, seat) => {
    if (areEnemies({ seat }, unit)) side.pointsDestroyed += sheetOf(battle, unit).points;
  });
  checkHalfForce(battle, unit);
}
