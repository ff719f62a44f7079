import { sum } from '../../engine/collections';
import type { ArmyUnit } from '../../formats/army';
import type { Profile } from '../../formats/profile';
import type { Options } from '../../formats/scenario';
import { SHIELDS } from '../attack/shields';
import { rankPoints } from '../characters/ranks';
import type { Sheet } from '../terms';
import { unitTypes } from '../types/all';
import type { Gained } from './gains';

export type Pricing = Pick<Options, 'fragileDiscount'>;

export const USUAL_PRICING: Pricing = { fragileDiscount: true };

/** One line of what a unit costs. */
export interface Charge {
  name: string;
  points: number;
}

const FRAGILE = 2;

/** character.command */
export const COMMAND_POINTS = 10;

/** r.base-cost, r.discount, infantry.commando. The sheet is as its type leaves it, before any upgrade. */
export function basePointsOf(sheet: Sheet, unit: ArmyUnit, profile: Profile, pricing: Pricing): number {
  const { printedCost, shield, source } = profile;
  const { move, armour, locations, type } = sheet;
  const integrity = sheet.integrity + sum(Object.values(locations ?? {}).map((location) => location.integrity));
  const formula = (move + integrity + armour.dice) * 10 + (shield ? SHIELDS[shield].points : 0);
  const base = (type === 'sd' ? formula : (printedCost ?? formula)) * (unit.commando ? 2 : 1);
  // An imported cost already holds any discount that its makers gave.
  const isFragile = pricing.fragileDiscount && !source && integrity <= FRAGILE && unitTypes[type].crewed;
  return isFragile ? Math.floor((base * 7) / 10) : base;
}

export const buysCommand = ({ commander, pilot, tags }: Sheet): boolean =>
  commander && pilot.rank !== undefined && !tags.includes('command');

const priceOf = (sheet: Sheet, { rule, taken, free }: Gained) =>
  free ? 0 : (taken.points ?? rule.price?.(sheet) ?? rule.points * (taken.level ?? 1));

/** build.total: all that is paid beyond the base cost. */
export function extrasOf(sheet: Sheet, unit: ArmyUnit, profile: Profile, gained: Gained[]): Charge[] {
  const { shieldChoices, commandPoints = 0 } = profile;
  const { name: typeName, points: typePoints = 0 } = unitTypes[sheet.type];
  const shield = shieldChoices?.find(({ size }) => size === unit.shield);
  const { rank } = unit.pilot;
  return [
    { name: typeName, points: typePoints },
    ...(shield ? [{ name: `${SHIELDS[shield.size].name} shield`, points: shield.points }] : []),
    ...[...sheet.weapons, ...(sheet.manual ?? [])].map(({ name, points }) => ({ name, points })),
    ...gained.map((each) => ({ name: each.rule.name, points: priceOf(sheet, each) })),
    { name: `Rank ${rank}`, points: rankPoints(rank) },
    { name: 'Command', points: buysCommand(sheet) ? COMMAND_POINTS : sheet.commander ? commandPoints : 0 },
  ].filter(({ points }) => points !== 0);
}
