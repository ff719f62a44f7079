import type { Weapon } from '../../formats/weapon';
import { isShot } from '../attack/attack';
import type { Unit } from '../battle';
import type { Consequence } from '../hooks/consequence';
import type { AboutAttack, Asked, Rule } from '../hooks/rule';
import { inArc } from '../sight/arc';
import { unitsWithin } from '../units';
import { hasTag } from '../weapons';

export const BLAST_RADIUS = 6;

export const splashes = (weapon: Weapon): boolean => hasTag(weapon, 'blast') || hasTag(weapon, 'spray');

/** r.blast */
function splash(asked: Asked & AboutAttack & { damage: number }, spared?: Unit): Consequence[] | false {
  const { battle, attacker, target, weapon, situation } = asked;
  const damage = Math.floor(asked.damage / 2);
  if (situation.mode === 'splash' || damage === 0) return false;
  return unitsWithin(battle, target, BLAST_RADIUS)
    .filter((unit) => unit !== spared)
    .map((unit) => ({
      type: 'attack',
      attack: {
        attacker: attacker.id,
        target: unit.id,
        weapon,
        situation: { mode: 'splash', damage, faced: inArc(unit.pose, target.pose) },
      },
    }));
}

export const tagRules: Rule[] = [
  {
    name: 'Penetration',
    // r.one-strike: a blade's Penetration counts only when all is put into one blow.
    penetrates: ({ weapon, situation }) =>
      hasTag(weapon, 'penetration') && (isShot(situation) || (situation.mode === 'melee' && situation.oneStrike)),
  },
  { name: 'Sniper', spareDice: ({ situation }) => isShot(situation) && situation.sniping },
  { name: 'Blast', afterDamage: (asked) => hasTag(asked.weapon, 'blast') && splash(asked) },
  { name: 'Spray', afterDamage: (asked) => hasTag(asked.weapon, 'spray') && splash(asked, asked.attacker) },
  {
    name: 'Limited Ammo',
    afterAttackRoll: ({ self, weapon, rolled }) =>
      hasTag(weapon, 'limited-ammo') &&
      rolled.length > 0 &&
      rolled.every((face) => face === 1) && [{ type: 'spend-weapon', unit: self.id, weapon: weapon.id }],
  },
];
