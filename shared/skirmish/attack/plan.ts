import { bestBy, rankedBy, sum, unique } from '../../engine/collections';
import type { Weapon } from '../../formats/weapon';
import type { Battle, Unit } from '../battle';
import { armourAt } from '../damage/locations';
import type { AttackFrame } from '../frames';
import { ask, totalOf, whoSays } from '../hooks/ask';
import type { AboutAttack } from '../hooks/attack-questions';
import type { Sourced } from '../hooks/rule';
import { typeOf } from '../types/all';
import { sheetOf, unitOf } from '../units';
import { type Attack, type AttackPlan, isShot, type ModifiedPool, type Pool } from './attack';
import { energyShieldAt, SHIELDS } from './shields';

export const BEST_TARGET = 2;

function modified({ dice, on }: Pool, modifiers: Sourced<number>[], smallest: number): ModifiedPool {
  const total = dice + sum(modifiers.map(({ value }) => value));
  return { base: dice, modifiers, dice: Math.max(Math.min(dice, smallest), total), on };
}

/** r.acc-five: the worst limit stands, and only then is an Aimed Shot made easier. */
export function accuracyOf(battle: Battle, about: AboutAttack) {
  const { attacker, weapon, situation } = about;
  const limits = [
    ...ask(battle, attacker, 'accuracyAtBest', about),
    ...ask(battle, about.target, 'accuracyAgainst', about),
  ].filter(({ value }) => value > weapon.accuracy);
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

/** r.no-flank, r.rerolls: the first rule to grant the flank bonus has the credit. */
function flankOf(battle: Battle, about: AboutAttack): { granted: string[]; denied: string[] } {
  const { attacker, target, situation } = about;
  const hasFlank = !(isShot(situation) && situation.unflankable);
  const granted = hasFlank ? whoSays(battle, attacker, 'flanks', about).slice(0, 1) : [];
  const denied = granted.length > 0 ? whoSays(battle, target, 'unflankable', { inMelee: !isShot(situation) }) : [];
  return { granted: denied.length > 0 ? [] : granted, denied };
}

function rerollsOf(battle: Battle, about: AboutAttack, flank: string[]): string[] {
  const { attacker, target, situation } = about;
  const rerolls = [
    ...whoSays(battle, attacker, 'attackReroll', about),
    ...(isShot(situation) ? flank : []),
    ...whoSays(battle, target, 'drawsReroll', about),
  ];
  return rerolls.length > 0 ? rerolls : whoSays(battle, attacker, 'lastAttackReroll', about).slice(0, 1);
}

function attackPoolOf(
  battle: Battle,
  about: AboutAttack,
  share: Attack['share'],
  flank: string[],
): AttackPlan['attack'] {
  const { attacker, target, weapon, situation } = about;
  const [cap] = ask(battle, target, 'capsPool', about);
  const oneDie = situation.mode === 'aimed' || (situation.mode === 'melee' && situation.oneStrike);
  const flankDice = situation.mode === 'melee' ? flank.map((source) => ({ source, value: 1 })) : [];
  const modifiers = oneDie || cap ? [] : [...flankDice, ...ask(battle, attacker, 'attackDice', about)];
  return {
    base: oneDie ? 1 : (cap?.value ?? share?.shots ?? shotsOf(battle, attacker, weapon)),
    // A split pool gains its extra dice once, at the first target.
    modifiers: share?.diceBefore ? modifiers.filter(({ value }) => value < 0) : modifiers,
    smallest: battle.terms.options.smallestPool,
    cappedBy: cap ? [cap.source] : [],
    spares: whoSays(battle, attacker, 'spareDice', about),
    rerolls: rerollsOf(battle, about, flank),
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

function penetrationOf(battle: Battle, about: AboutAttack): Pick<AttackPlan, 'penetration' | 'penetrationDenied'> {
  const penetration = whoSays(battle, about.attacker, 'penetrates', about);
  const penetrationDenied = penetration.length > 0 ? whoSays(battle, about.target, 'penetrationDenied', about) : [];
  return { penetration: penetrationDenied.length > 0 ? [] : penetration, penetrationDenied };
}

/** r.rerolls */
function blockRerollsOf(battle: Battle, about: AboutAttack, shield: AttackPlan['shield']): AttackPlan['blockRerolls'] {
  const conceded = whoSays(battle, about.attacker, 'concedesReroll', about);
  if (conceded.length > 0 || shield?.rerolls.length) return conceded.map((source) => ({ source, own: false }));
  return whoSays(battle, about.target, 'lastBlockReroll', about).map((source) => ({ source, own: true }));
}

export function harmOf(battle: Battle, about: AboutAttack): Pick<AttackPlan, 'damage' | 'damageChanges'> {
  const { attacker, weapon, situation } = about;
  if (situation.mode === 'splash') return { damage: situation.damage, damageChanges: [] };
  const damageChanges = ask(battle, attacker, 'extraDamage', about);
  return { damage: weapon.damage + totalOf(damageChanges), damageChanges };
}

function reactionsTo(battle: Battle, about: AboutAttack): string[] {
  const { attacker, target } = about;
  const ofAttacker = ['upsetsOdds', 'sixesAddDice', 'followsUpWith', 'showsMercy', 'picksCritical'] as const;
  const ofTarget = ['upsetsOdds', 'dodges', 'deflects', 'revives'] as const;
  return unique([
    ...ofAttacker.flatMap((question) => whoSays(battle, attacker, question, about)),
    ...ofTarget.flatMap((question) => whoSays(battle, target, question, about)),
    ...whoSays(battle, target, 'rerollsFate', { table: 'chart' }),
  ]);
}

function remarksOn(battle: Battle, about: AboutAttack): Pick<AttackPlan, 'remarks'> {
  const remarks = [about.attacker, about.target]
    .flatMap((unit) => ask(battle, unit, 'remarks', { attacking: unit === about.attacker, ...about }))
    .map(({ source, value }) => `${value}: ${source}`);
  return remarks.length > 0 ? { remarks } : {};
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
  const { target } = about;
  const armourModifiers = ask(battle, target, 'armourDice', about);
  const [flank, shielding] = [flankOf(battle, about), shieldOf(battle, about)];
  // A literal that opens with a spread is several times slower.
  return Object.assign({}, attack, {
    attack: attackPoolOf(battle, about, attack.share, flank.granted),
    flankDenied: flank.denied,
    ...penetrationOf(battle, about),
    armour: modified(
      armourAt(sheetOf(battle, target), attack.location),
      armourModifiers,
      battle.terms.options.smallestPool,
    ),
    ...shielding,
    energy: energyOf(battle, about),
    blockRerolls: blockRerollsOf(battle, about, shielding.shield),
    ...harmOf(battle, about),
    absorbed: ask(battle, target, 'absorbs', about),
    cushion: ask(battle, target, 'cushions', about)[0] ?? null,
    leftOut: reactionsTo(battle, about),
    ...remarksOn(battle, about),
  });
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
  cushioned: 0,
  criticalsLeft: 0,
  chartRolls: [],
});
