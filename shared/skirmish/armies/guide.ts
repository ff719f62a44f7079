import type { Profile, ShieldSize } from '../../formats/profile';
import { abilities } from '../abilities/all';
import { weaponIdsOf } from './arms';

export const MOST_BUILT_ABILITIES = 4;
const MOST_INTEGRITY = 12;

/** build.boost, build.move, r.speed */
export function speedsAt(kilometresAnHour: number): { move: number; boost: number } {
  const move = Math.max(1, Math.round(((kilometresAnHour / 3.6) * 0.75) / 2.54 / 2));
  return { move, boost: 2 * move };
}

export const ERAS = { early: 'Early Universal Century', later: 'Later Universal Century', cosmic: 'Cosmic Era' };

/** build.armour-1 to build.armour-5: each grade, and what it is made of in each era. */
// prettier-ignore
export const ARMOUR_GRADES: ({ armour: Profile['armour'] } & Record<keyof typeof ERAS, string>)[] = [
  { armour: { dice: 1, on: 6 }, early: 'Steel', later: 'Steel or super-hard steel', cosmic: 'No phase shift' },
  { armour: { dice: 2, on: 5 }, early: 'Super-hard steel', later: 'Titanium composite or alloy', cosmic: 'Phase shift' },
  { armour: { dice: 3, on: 4 }, early: 'Titanium composite or alloy', later: 'Gundarium alpha or beta', cosmic: 'Trans phase' },
  { armour: { dice: 4, on: 3 }, early: 'Gundarium or lunar titanium', later: 'Gundarium gamma', cosmic: 'Variable phase shift' },
  { armour: { dice: 5, on: 3 }, early: 'Abnormally tough', later: 'Superior Gundarium', cosmic: 'Any superior armour' },
];

/** build.integrity, r.integrity-cap */
export const integrityFor = ({ dice }: Profile['armour']): { least: number; usual: number; most: number } => ({
  least: Math.max(1, 2 * dice - 2),
  usual: 2 * dice,
  most: Math.min(MOST_INTEGRITY, 2 * dice + 2),
});

/** build.shield-size: how long each is beside its suit. */
export const SHIELD_LENGTHS: Record<ShieldSize, string> = {
  light: 'Up to a third of its height',
  medium: 'A half to two thirds of its height',
  heavy: 'As tall as it is',
  'super-heavy': 'Taller than it is',
};

function problemsOfAbility(taken: Profile['abilities'][number], weapons: string[]): (string | false)[] {
  const rule = abilities.get(taken.id);
  if (!rule) return [];
  const { name, names, levels = 1, granted } = rule;
  const named = (names === 'weapons' ? taken.weapons : [taken.weapon]) ?? [];
  const isDesignated = named.length > 0 && named.every((id) => id && weapons.includes(id));
  return [
    Boolean(granted) && `cannot buy ${name}. Drop it`,
    (taken.level ?? 1) > levels && `has too many levels of ${name}. Take ${levels} at most`,
    names !== undefined && !isDesignated && `has ${name} for a weapon that it lacks. Designate one of its own`,
    names === 'weapon-and-friend' && !taken.friend && `has ${name} with no friend to draw on. Designate one`,
  ];
}

const isGraded = ({ dice, on }: Profile['armour']) =>
  ARMOUR_GRADES.some(({ armour }) => armour.dice === dice && armour.on === on);

/** Where a design departs from the creation guide. Each is said of the unit. */
export function problemsOfDesign(profile: Profile): (string | false)[] {
  const { move, boost, armour, integrity, locations, abilities: taken, printedCost, shieldChoices } = profile;
  const { type, flank = 0, length, manual = [] } = profile;
  const { least, most } = integrityFor(armour);
  const ungraded = [profile, ...Object.values(locations ?? {})]
    .map((part) => part.armour)
    .find((each) => !isGraded(each));
  const setsPrices = printedCost !== undefined || shieldChoices || taken.some(({ points }) => points !== undefined);
  return [
    move === 0 && 'has no Move. Give it 1 or more',
    boost !== null && boost !== 2 * move && `has Move ${move} and Boost ${boost}. Make its Boost twice its Move`,
    flank > 2 * move && `has Move ${move} and Flank Speed ${flank}. Make its Move half of that or more`,
    length !== undefined && type !== 'vehicle' && 'has a length, which only a vehicle does. Remove it',
    ungraded !== undefined && `has Armour ${ungraded.dice}/${ungraded.on}+. Pick one of the guide’s five grades`,
    !locations &&
      (integrity < least || integrity > most) &&
      `has Integrity ${integrity}. For its Armour, pick from ${least} to ${most}`,
    taken.length > MOST_BUILT_ABILITIES && `has ${taken.length} abilities. Keep ${MOST_BUILT_ABILITIES} at most`,
    Boolean(setsPrices) && 'sets its own prices. Remove them, and the guide will price it',
    ...manual.map(({ name, points }) => points < 0 && `takes points off for ${name}, which is not enforced. Drop it`),
    ...taken.flatMap((each) => problemsOfAbility(each, weaponIdsOf(profile))),
  ];
}
