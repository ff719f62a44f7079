import { range, unique } from '../../engine/collections';
import { LOCATION_NAMES } from '../damage/locations';
import { counted, inches, listed, percent, signed } from '../figures';
import type { Sourced } from '../hooks/rule';
import { hasTag } from '../weapons';
import { type AttackPlan, type Cover, type Cushion, isShot, type Pool } from './attack';
import { type DefenceGroup, defenceGroups, rollToBlock } from './blocks';
import { attackPool, forceOf, largestPool, penetrates, possibleShots, VOLLEY_ROLL } from './hits';
import { SHIELD_CHECK } from './shields';

export const COVER_NAMES: Record<Cover | 'no-sight', string> = {
  unobstructed: 'Unobstructed',
  'in-cover': 'In Cover',
  obstructed: 'Obstructed',
  'no-sight': 'No Sight',
};

/** A pool in a line, then the reason for everything that changed it. */
export interface Working {
  headline: string;
  reasons: string[];
}

const dice = (count: number) => counted(count, 'die', 'dice');
const pool = ({ dice: count, on }: Pool) => `${dice(count)} at ${on}+`;
const changes = (modifiers: Sourced<number>[], what: string) =>
  modifiers.map(({ source, value }) => `${signed(value)} ${what} ${Math.abs(value) === 1 ? 'die' : 'dice'}: ${source}`);

export function explainSituation({ situation, weapon }: AttackPlan): string | null {
  if (!isShot(situation)) return null;
  if (hasTag(weapon, 'bomb')) return `From overhead: ${COVER_NAMES[situation.cover]}`;
  const { distance, outOfRange, hidden, cover, coverReasons } = situation;
  const because = coverReasons.length > 0 ? ` (${coverReasons.join(', ')})` : '';
  return `${inches(distance)}″, ${outOfRange ? 'out of' : 'in'} range; ${percent(hidden)} hidden: ${COVER_NAMES[cover]}${because}`;
}

export function explainAttack(plan: AttackPlan): Working {
  const { attack, situation, damage } = plan;
  if (situation.mode === 'splash') return { headline: `One hit for ${damage} damage`, reasons: [] };
  const most = attackPool(plan, Math.max(...possibleShots(plan)));
  const count = attack.base === 'D6' ? 'D6 Shots' : dice(largestPool(plan));
  const harder = most.some(({ needs }) => needs > attack.accuracy);
  const easiest = most[0]?.needs ?? attack.accuracy;
  const effect = situation.mode === 'aimed' ? 'a chosen critical' : `${damage} damage a hit`;
  return {
    headline: `${count} at ${easiest}+, ${effect}`,
    reasons: [
      ...(isShot(situation) && situation.volley ? [`It must first roll ${VOLLEY_ROLL}+: Volley`] : []),
      ...changes(attack.modifiers, 'attack'),
      ...attack.cappedBy.map((source) => `No more dice than that: ${source}`),
      ...plan.damageChanges.map(({ source, value }) => `${signed(value)} damage a hit: ${source}`),
      ...(plan.remarks ?? []),
      ...plan.flankDenied.map((source) => `No flank bonus: ${source}`),
      ...plan.penetrationDenied.map((source) => `No Penetration: ${source}`),
      ...attack.accuracyChanges.map(({ source, value }) => `Hits on ${value}+: ${source}`),
      ...attack.spares.map((source) => `A spare die, keeping the higher: ${source}`),
      ...attack.rerolls.map((source) => `Reroll one miss: ${source}`),
      ...attack.forcedRerolls.map(
        ({ source, value }) => `Must reroll ${value === 'all' ? 'every' : 'one'} hit: ${source}`,
      ),
      ...(harder ? [`Dice after the third are harder: ${most.map(({ needs }) => `${needs}+`).join(' ')}`] : []),
      ...plan.penetration.map((source) => `High hits are harder to block: ${source}`),
    ],
  };
}

export const DEFENCE_NAMES = { armour: 'Armour', shield: 'Shield', energy: 'Energy shield' };

function blocksAgainstPenetration(plan: AttackPlan, group: DefenceGroup): string {
  const hits = range(7 - plan.attack.accuracy).map((step) => plan.attack.accuracy + step);
  const needed = (hit: number) => rollToBlock(plan, group, forceOf(plan, hit));
  const bands = unique(hits.map(needed)).map((needs) => {
    const faces = hits.filter((hit) => needed(hit) === needs);
    const band = unique([faces[0], faces.at(-1)]).join('–');
    return needs > 6 ? `cannot block a ${band}` : `blocks a ${band} on ${needs}+`;
  });
  return `${DEFENCE_NAMES[group.kind]} ${bands.join(', ')}`;
}

const explainCushion = ({ source, value: { from, needs, passed, failed } }: Sourced<Cushion>) =>
  `From ${from} damage up, ${failed} less, or ${passed} less on ${needs}+: ${source}`;

export function explainDefence(plan: AttackPlan): Working {
  const { armour, shield, energy, situation } = plan;
  const check = shield && penetrates(plan) ? [`The shield counts only after a ${SHIELD_CHECK}+ check`] : [];
  const denied = plan.shieldDenied.map((source) => `No shield: ${source}`);
  if (situation.mode === 'aimed') {
    return { headline: shield ? 'No roll; only a Shield Break stops it' : 'No roll', reasons: [...check, ...denied] };
  }
  const pools = [
    `${plan.location ? `${LOCATION_NAMES[plan.location]} ` : ''}Armour ${pool(armour)}`,
    shield && `shield ${pool(shield)}`,
    energy && `${energy.source} ${pool(energy)}`,
  ];
  return {
    headline: pools.filter(Boolean).join(', '),
    reasons: [
      ...changes(armour.modifiers, 'Armour'),
      ...changes(shield?.modifiers ?? [], 'shield'),
      ...(penetrates(plan) ? defenceGroups(plan, true).map((group) => blocksAgainstPenetration(plan, group)) : []),
      ...check,
      ...denied,
      ...(shield?.rerolls ?? []).map((source) => `May reroll the shield dice: ${source}`),
      ...plan.blockRerolls.map(({ source, own }) => `Reroll one failed block: ${own ? '' : 'attacker’s '}${source}`),
      ...plan.absorbed.map(({ source, value }) => `${value} less damage in all: ${source}`),
      ...(plan.cushion ? [explainCushion(plan.cushion)] : []),
    ],
  };
}

/** What the exact odds of this attack do not count. */
export function explainLeftOut({ leftOut, shield }: AttackPlan): string | null {
  const reactions = [...(shield ? ['a Shield Break'] : []), ...leftOut];
  return reactions.length > 0 ? `The odds leave out ${listed(reactions)}.` : null;
}
