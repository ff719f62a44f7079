import { unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal } from '../../engine/refusal';
import type { ArmyUnit } from '../../formats/army';
import type { AbilityTaken, ManualAbility, Profile } from '../../formats/profile';
import { abilities, abilitiesOfKind } from '../abilities/all';
import type { Ability } from '../hooks/rule';
import type { UnitType } from '../types/unit-type';
import { commandoTraining, LEADERSHIP } from './upgrades';

export interface Gained {
  rule: Ability;
  taken: AbilityTaken;
  /** It comes with the unit's type or training, or with a rank. */
  free: boolean;
}

const SHELVES = {
  ability: abilitiesOfKind('ability'),
  // An imported profile may have built in what the book gives only to Characters.
  'imported ability': abilities,
  trait: abilitiesOfKind('trait'),
  modification: abilitiesOfKind('mod'),
  'heroic trait or modification': abilitiesOfKind('heroic', 'heroic-mod'),
};

function gain(shelf: keyof typeof SHELVES, taken: AbilityTaken): Gained | Refusal {
  const rule = lookUp(SHELVES[shelf], taken.id, shelf);
  return isRefusal(rule) ? rule : { rule, taken, free: shelf === 'modification' };
}

/** option.abilities-optional: a flaw, or what makes the unit what it is, cannot be left off. */
export const mayLeaveOff = ({ id, optional }: AbilityTaken): boolean =>
  !optional && (abilities.get(id)?.points ?? 0) > 0;

/** Why the line's picks are not among those that its profile offers. */
function whyNotOffered(unit: ArmyUnit, { name, abilities: listed, manual = [] }: Profile): Refusal | undefined {
  const among = (ids: string[] = [], offered: { id: string }[], what: string) =>
    ids.map((id) => lookUp(new Map(offered.map((each) => [each.id, each])), id, what));
  return [
    ...among(
      unit.abilities,
      [...listed, ...manual].filter(({ optional }) => optional),
      `optional ${name} ability`,
    ),
    ...among(unit.without, listed.filter(mayLeaveOff), `${name} ability to leave off`),
  ].find(isRefusal);
}

const isTakenBy = (unit: ArmyUnit) => (listed: AbilityTaken | ManualAbility) =>
  listed.optional ? unit.abilities?.includes(listed.id) : !unit.without?.includes(listed.id);

export const manualGained = (unit: ArmyUnit, { manual = [] }: Profile): ManualAbility[] =>
  manual.filter(isTakenBy(unit));

function designated(taken: AbilityTaken, { weapons }: ArmyUnit): AbilityTaken {
  const chosen = taken.weapon && weapons.find((id) => taken.weapons?.includes(id));
  return chosen ? { ...taken, weapon: chosen } : taken;
}

/** Every rule that a unit has, once each: its type's, its profile's and its pilot's. */
export function rulesGained(unit: ArmyUnit, profile: Profile, type: UnitType): Gained[] | Refusal {
  const { traits, mods = [], heroics = [] } = unit.pilot;
  const listed = [...profile.abilities.filter(isTakenBy(unit)), ...(unit.leader ? [{ id: LEADERSHIP }] : [])];
  const bought =
    whyNotOffered(unit, profile) ??
    allOrRefusal([
      ...listed.map((taken) => gain(profile.source ? 'imported ability' : 'ability', designated(taken, unit))),
      ...traits.map((id) => gain('trait', { id })),
      ...mods.map((id) => gain('modification', { id })),
      ...heroics.map((id) => gain('heroic trait or modification', { id })),
    ]);
  if (isRefusal(bought)) return bought;

  const innate = unique([...type.innate, ...(unit.commando ? commandoTraining(profile) : [])]);
  const all = [...innate.map((id) => ({ rule: present(abilities.get(id), id), taken: { id }, free: true })), ...bought];
  return all.filter(({ rule }, index) => all.findIndex((other) => other.rule === rule) === index);
}
