import type { HitLocation, Unit } from '../battle';
import { anySays, ask } from '../hooks/ask';
import { spend } from '../hooks/uses';
import { moraleIntegrity, noticeLastIntegrity } from '../morale/groups';
import { type Play, rollDie, rollTest } from '../play';
import { damagePiece } from '../terrain/collapse';
import { isPieceId, pieceOf } from '../terrain/structures';
import { areEnemies, sheetOf } from '../units';
import { destroy } from './destruction';
import { integrityAt, levelDueTo, rollLocation } from './locations';

export interface Source {
  attacker?: Unit;
  /** Rolled, unless given, for a unit that has locations. */
  location?: HitLocation | undefined;
  /** Only an attack can make a unit explode. */
  isAttack?: boolean;
}

/** r.overkill */
function explodes(play: Play, unit: Unit, excess: number): boolean {
  const battle = play.state;
  if (!battle.terms.options.overkill || excess < 2 || anySays(battle, unit, 'neverExplodes', {})) return false;
  const outcome = (face: number) =>
    face < excess ? `under the excess of ${excess}: it explodes` : 'it does not explode';
  return excess > 6 || rollDie(play, unit, 'Overkill', outcome) < excess;
}

/** r.death-saves */
function revives(play: Play, unit: Unit): boolean {
  const [rule] = ask(play.state, unit, 'revives', {});
  if (!rule) return false;
  const { use, needs, integrity } = rule.value;
  spend(unit, use);
  const isSaved = rollTest(play, unit, rule.source, { needs, passed: 'it fights on', failed: 'it gives out' });
  if (isSaved) repair(play, unit, integrity, rule.source);
  return isSaved;
}

export function dealDamage(play: Play, unit: Unit, amount: number, cause: string, source: Source = {}): void {
  const battle = play.state;
  const { attacker, isAttack } = source;
  if (isPieceId(unit.id)) return damagePiece(play, pieceOf(battle.terms, unit.id), amount, cause);

  const location = source.location ?? (unit.limbs ? rollLocation(play, unit) : 'torso');
  const [had, resolve] = [integrityAt(unit, location), moraleIntegrity(battle, unit)];
  const [integrity, excess] = [Math.max(0, had - amount), Math.max(0, amount - had)];
  if (location === 'torso') unit.integrity = integrity;
  else if (unit.limbs) unit.limbs[location] = integrity;
  battle.lastEventfulRound = battle.round;
  if (attacker && areEnemies(battle, attacker, unit) && !isPieceId(attacker.id)) unit.lastHurtBy = attacker.seat;

  play.emit({
    type: 'integrity',
    unit: unit.id,
    change: -amount,
    integrity,
    cause,
    ...(unit.limbs && { location }),
    ...(excess > 0 && { overkill: excess }),
    ...(attacker && { by: attacker.id }),
  });

  if (location !== 'torso') {
    while (unit.wounds[location] < levelDueTo(battle, unit, location))
      play.emit({ type: 'wound', unit: unit.id, part: location, level: ++unit.wounds[location] });
  }
  noticeLastIntegrity(battle, unit, resolve);
  if (unit.integrity > 0) return;
  // r.overkill: nothing saves a unit that explodes.
  const exploding = Boolean(isAttack) && explodes(play, unit, excess);
  if (exploding || !revives(play, unit)) destroy(play, unit, { attacker, exploding, mayEject: !exploding });
}

export function repair(play: Play, unit: Unit, amount: number, cause: string): void {
  const change = Math.min(amount, sheetOf(play.state, unit).integrity - unit.integrity);
  unit.integrity += change;
  play.emit({ type: 'integrity', unit: unit.id, change, integrity: unit.integrity, cause });
}
