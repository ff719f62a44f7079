import { rankedBy } from '../../engine/collections';
import type { AttackPlan, DefenceKind, Force, Hit, Pool } from './attack';
import { penetrates } from './hits';

/** The Penetration table: the roll that blocks a hit of each force. A 7 cannot be rolled. */
export const SOLID_BLOCKS = { 1: 5, 2: 6, 3: 7 };
export const ENERGY_BLOCKS = { 1: 4, 2: 5, 3: 6 };

export interface DefenceGroup extends Pool {
  kind: DefenceKind;
}

type Die = Pick<DefenceGroup, 'kind' | 'on'>;

/** r.pen-target: a die must meet both its own target and the table's. */
export function rollToBlock(plan: AttackPlan, { kind, on }: Die, force: Force): number {
  return penetrates(plan) ? Math.max(on, (kind === 'energy' ? ENERGY_BLOCKS : SOLID_BLOCKS)[force]) : on;
}

/** The greatest force that a face can block; 0 if none. */
export const strengthOf = (plan: AttackPlan, die: Die, face: number): number =>
  ([3, 2, 1] as const).find((force) => face >= rollToBlock(plan, die, force)) ?? 0;

export const weakestOf = (hits: Hit[]): Force =>
  ([1, 2] as const).find((f) => hits.some(({ force }) => force === f)) ?? 3;

export function defenceGroups({ armour, shield, energy }: AttackPlan, shielded: boolean): DefenceGroup[] {
  const pools = [
    ['armour', armour],
    ['shield', shielded ? shield : null],
    ['energy', energy],
  ] as const;
  return pools.flatMap(([kind, pool]) => (pool && pool.dice > 0 ? [{ kind, dice: pool.dice, on: pool.on }] : []));
}

/** The order in which failed blocks are worth rerolling. */
export const easiestFirst = <T extends Die>(plan: AttackPlan, dice: T[], weakest: Force): T[] =>
  rankedBy(dice, (die) => -rollToBlock(plan, die, weakest));

/**
 * The hits left when as many as possible are blocked, criticals first unless told otherwise.
 * Stronger dice block all that weaker ones do, so taking hits greedily in that order is optimal.
 */
export function unblocked(hits: Hit[], strengths: number[], first: 'criticals' | 'plain' = 'criticals'): Hit[] {
  const dice = strengths.toSorted((a, b) => b - a);
  let blocked: number[] = [];
  const heaviestFirst = rankedBy(hits, ({ damage = 0 }) => damage);
  return rankedBy(heaviestFirst, ({ critical }) => Number(critical === (first === 'criticals'))).filter(({ force }) => {
    const wanted = [...blocked, force].toSorted((a, b) => b - a);
    const canBlock = wanted.every((needed, index) => (dice[index] ?? 0) >= needed);
    if (canBlock) blocked = wanted;
    return !canBlock;
  });
}

/** A count for each force, from 1 to 3. */
export type ByForce = [number, number, number];

/**
 * How many hits `unblocked` takes away, given how many dice can block each force.
 * At best, the hits below some force are all blocked, and the rest use up every die that can block that force.
 */
export const mostBlocked = (hits: ByForce, dice: ByForce): number =>
  Math.min(dice[0], hits[0] + dice[1], hits[0] + hits[1] + dice[2], hits[0] + hits[1] + hits[2]);

export const criticalsAmong = (hits: Hit[]): number => hits.filter(({ critical }) => critical).length;
