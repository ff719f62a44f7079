import type { Weapon } from '../../formats/weapon';
import { isShot } from '../attack/attack';
import type { Unit } from '../battle';
import { ignite } from '../damage/fire';
import type { Consequence } from '../hooks/consequence';
import type { AboutAttack } from '../hooks/attack-questions';
import type { Asked, Rule } from '../hooks/rule';
import type { Sheet } from '../terms';
import { isPieceId } from '../terrain/structures';
import { sheetOf, unitsWithin } from '../units';
import { hasTag } from '../weapons';

export const BLAST_RADIUS = 6;

export const splashes = (weapon: Weapon): boolean => hasTag(weapon, 'blast') || hasTag(weapon, 'spray');

/** r.blast */
function splash(asked: Asked & AboutAttack & { damage: number }, spared?: Unit): Consequence[] | false {
  const { battle, attacker, target, weapon, situation } = asked;
  const damage = Math.floor(asked.damage / 2);
  if (situation.mode === 'splash' || damage === 0) return false;
  const passedOver = [spared?.id, ...((isShot(situation) && situation.spared) || [])];
  const from = { x: target.pose.x, z: target.pose.z };
  return unitsWithin(battle, target, BLAST_RADIUS)
    .filter(({ id }) => !passedOver.includes(id))
    .map(({ id: unit }) => ({ type: 'splash', cause: 'blast', attacker: attacker.id, unit, weapon, damage, from }));
}

const isSoft = ({ type, armour }: Sheet) => type === 'infantry' || armour.dice === 0;

export const tagRules: Rule[] = [
  {
    name: 'Penetration',
    // r.one-strike: a blade's Penetration counts only when all is put into one blow.
    penetrates: ({ weapon, situation }) =>
      hasTag(weapon, 'penetration') && (isShot(situation) || (situation.mode === 'melee' && situation.oneStrike)),
    piercesCover: ({ battle, weapon }) => battle.terms.options.penetrationCover && hasTag(weapon, 'penetration'),
  },
  { name: 'Sniper', spareDice: ({ situation }) => isShot(situation) && situation.sniping },
  { name: 'Blast', afterDamage: (asked) => hasTag(asked.weapon, 'blast') && splash(asked) },
  { name: 'Spray', afterDamage: (asked) => hasTag(asked.weapon, 'spray') && splash(asked, asked.attacker) },
  {
    name: 'Fire',
    afterDamage: ({ battle, target, weapon }) =>
      hasTag(weapon, 'fire') && !isPieceId(target.id) && ignite(battle, target),
  },
  {
    name: 'Small Arms',
    cannotHarm: ({ battle, target, weapon }) => hasTag(weapon, 'small-arms') && !isSoft(sheetOf(battle, target)),
  },
  { name: 'Volley', shieldDenied: ({ situation }) => isShot(situation) && situation.volley?.seen === false },
  {
    name: 'Limited Ammo',
    afterAttackRoll: ({ self, weapon, rolled }) =>
      hasTag(weapon, 'limited-ammo') &&
      rolled.length > 0 &&
      rolled.every((face) => face === 1) && [{ type: 'spend-weapon', unit: self.id, weapon: weapon.id }],
  },
];
