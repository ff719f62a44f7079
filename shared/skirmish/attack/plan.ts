import { bestBy, rankedBy, sum } from '../../engine/collections';
import type { Weapon } from '../../formats/weapon';
import type { Battle, Unit } from '../battle';
import { armourAt } from '../damage/locations';
import type { AttackFrame } from '../frames';
import { ask, whoSays } from '../hooks/ask';
import type { AboutAttack } from '../hooks/attack-questions';
import type { Sourced } from '../hooks/rule';
import { typeOf } from '../types/all';
import { sheetOf, unitOf } from '../units';
import type { Attack, AttackPlan, ModifiedPool, Pool } from './attack';
import { energyShieldAt, SHIELDS } from './shields';

const BEST_TARGET = 2;

function modified({ dice, on }: Pool, modifiers: Sourced<number>[], smallest: number): ModifiedPool {
  const total = dice + sum(modifiers.map(({ value }) => value));
  return { base: dice, modifiers, dice: Math.max(Math.min(dice, smallest), total), on };
}

/** r.acc-five: the worst limit stands, and only then is an Aimed Shot made easier. */
function accuracyOf(battle: Battle, about: AboutAttack) {
  const { attacker, weapon, situation } = about;
  const limits = ask(battle, attacker, 'accuracyAtBest', about).filter(({ value }) => value > weapon.accuracy);
  const worst = bestBy(limits, ({ value }) => value);
  const accuracyChanges = worst ? [worst] : [];
  let accuracy = worst?.value ?? weapon.accuracy;
  if (situation.mode === 'aimed' && accuracy > BEST_TARGET) {
    accuracyChanges.push({ source: 'Aimed Shot', value: --accuracy });
  }
  let { critical } = weapon;
  for (const { source, value } of ask(battle, attacker, 'attackEasier', about)) {
    accuracy = Math.max(BEST_TARGET, accuracy - value);
    critical &&= Math.max(BEST_TARGET, critical - value);
    accuracyChanges.push({ source, value: accuracy });
  }
  return { accuracy, accuracyChanges, critical: typeOf(battle, about.target).chart ? critical : null };
}

export const shotsOf = (battle: Battle, unit: Unit, weapon: Weapon): Weapon['dice'] =>
  ask(battle, unit, 'shots', { weapon })[0]?.value ?? weapon.dice;

function attackPoolOf(battle: Battle, about: AboutAttack, share: Attack['share']): AttackPlan['attack'] {
  const { attacker, target, weapon, situation } = about;
  const oneDie = situation.mode === 'aimed' || (situation.mode === 'melee' && situation.oneStrike);
  const modifiers = oneDie ? [] : ask(battle, attacker, 'attackDice', about);
  return {
    base: oneDie ? 1 : (share?.shots ?? shotsOf(battle, attacker, weapon)),
    // A split pool gains its extra dice once, at the first target.
    modifiers: share?.diceBefore ? modifiers.filter(({ value }) => value < 0) : modifiers,
    smallest: battle.terms.options.smallestPool,
    spares: whoSays(battle, attacker, 'spareDice', about),
    rerolls: [...whoSays(battle, attacker, 'attackReroll', about), ...whoSays(battle, target, 'drawsReroll', about)],
    // r.rerolls
    forcedRerolls: rankedBy(ask(battle, target, 'forcesReroll', about), ({ value }) => Number(value === 'all')),
    ...accuracyOf(battle, about),
  };
}

function shieldOf(battle: Battle, about: AboutAttack): Pick<AttackPlan, 'shield' | 'shieldDenied'> {
  const { target, situation } = about;
  const size = sheetOf(battle, target).shield;
  if (!size || target.shield === 0) return { shield: null, shieldDenied: [] };
  const shieldDenied = situation.faced ? whoSays(battle, target, 'shieldDenied', about) : ['facing away'];
  if (shieldDenied.length > 0) return { shield: null, shieldDenied };
  const pool = modified(SHIELDS[size], ask(battle, target, 'shieldDice', about), 0);
  return { shield: { ...pool, rerolls: whoSays(battle, target, 'shieldReroll', about) }, shieldDenied };
}

function energyOf(battle: Battle, about: AboutAttack): AttackPlan['energy'] {
  if (about.weapon.class !== 'beam') return null;
  const best = bestBy(ask(battle, about.target, 'energyShield', about), ({ value }) => value);
  return best ? { ...energyShieldAt(best.value), source: best.source } : null;
}

export const aboutAttack = (
  battle: Battle,
  { attacker, target, weapon, situation, location }: Attack,
): AboutAttack => ({
  attacker: unitOf(battle, attacker),
  target: unitOf(battle, target),
  weapon,
  situation,
  location,
});

export function planAttack(battle: Battle, attack: Attack): AttackPlan {
  const about = aboutAttack(battle, attack);
  const { attacker, target, weapon, situation } = about;
  const armourModifiers = ask(battle, target, 'armourDice', about);
  return {
    ...attack,
    attack: attackPoolOf(battle, about, attack.share),
    penetration: whoSays(battle, attacker, 'penetrates', about),
    armour: modified(
      armourAt(sheetOf(battle, target), attack.location),
      armourModifiers,
      battle.terms.options.smallestPool,
    ),
    ...shieldOf(battle, about),
    energy: energyOf(battle, about),
    blockRerolls: whoSays(battle, attacker, 'concedesReroll', about),
    damage: situation.mode === 'splash' ? situation.damage : weapon.damage,
  };
}

export const attackFrame = (battle: Battle, attack: Attack): AttackFrame => ({
  kind: 'attack',
  at: 'roll',
  plan: planAttack(battle, attack),
  dice: [],
  hits: [],
  defence: [],
  forcedRerollsUsed: 0,
  blockRerollsUsed: 0,
  shielded: false,
  shieldBroken: false,
});
