import { unique } from '../../engine/collections';
import { abilities } from '../../skirmish/abilities/all';
import type { Ability } from '../../skirmish/hooks/rule';
import { keyOf, slipsBetween } from '../loose-names';
import { type AbilityTaken, SHIELD_SIZES, type ShieldSize } from '../profile';
import type { Weapon } from '../weapon';

/** r.loose-names, and the names that the book or the community's files give in place of ours. */
const ALIASES: Record<string, string[]> = {
  blitzkrieg: ['Hunter'],
  'core-block': ['Core Block System'],
  cracker: ['Cracker Grenade'],
  'extra-fuel': ['Extra Tank'],
  'exam-system': ['HADES'],
  'flight-mode': ['Flying Mode', 'Flying Armour'],
  'grapple-hook': ['Grappling Hook', 'Wired Claw'],
  'group-leader': ['Platoon Leader', 'Squadron Leader'],
  'hit-and-run': ['Hit & Run'],
  'i-field': ['GN Field'],
  leader: ['Leadership'],
  'magnetic-coating': ['Magnetised'],
  'massed-fire': ['Sieg Zeon'],
  'mighty-shield': ['Extra Shield'],
  'smoke-launcher': ['Scatter Beam'],
  'smoke-screen': ['Smoke Discharger'],
  'solid-defence': ['Solid Defense'],
  vtol: ['Minovsky Craft System'],
};

const namesOf = ({ id, name }: Ability) => [name, ...(ALIASES[id] ?? [])].map(keyOf);

/** A heroic modification and an ability may share a name. A profile means the ability. */
const RULES = [...abilities.values()].toSorted((a, b) => Number(b.kind === 'ability') - Number(a.kind === 'ability'));
const NAMED = RULES.map((rule) => ({ rule, keys: namesOf(rule) }));

/** Without what it designates, and without a marker such as `{{EMWF}}`. */
export const bareName = (name: string): string => name.replace(/\{\{\w*\}\}|[([].*/g, '').trim();

/** The rule that the first known one of these names means. "Net Gun / Grapple Hook" is known by either half. */
export function ruleNamed(names: string[], kinds?: Ability['kind'][]): Ability | undefined {
  const among = NAMED.filter(({ rule }) => kinds?.includes(rule.kind) ?? true);
  return names
    .flatMap((name) => bareName(name).split('/').map(keyOf))
    .map((key) => among.find(({ keys }) => keys.includes(key))?.rule)
    .find(Boolean);
}

export const sizeNamed = (name: string): ShieldSize | undefined =>
  SHIELD_SIZES.findLast((size) => keyOf(name).includes(keyOf(size)));

export const HIGHEST_LEVEL = 6;

/** A level is typed as a count, as a size, or only in the price. */
export function levelOf(rule: Ability, name: string, count: number, cost: number): number {
  if (count > 1) return count;
  const size = sizeNamed(name);
  if (size && cost !== rule.points) return SHIELD_SIZES.indexOf(size) + 1;
  return Math.max(1, Math.floor(cost / rule.points) || 1);
}

/** The data's own slips: a plural, a missing word, or a letter or two wrong. Figures must agree. */
function weaponNamed(typed: string, weapons: Weapon[]): Weapon | undefined {
  const key = keyOf(typed).replace(/s$/, '');
  const figures = (name: string) => name.match(/\d+/g)?.join();
  return (
    weapons.find(({ name }) => keyOf(name).replace(/s$/, '') === key) ??
    weapons.find(({ name }) => key && keyOf(name).includes(key)) ??
    weapons.find(({ name }) => figures(name) === figures(typed) && slipsBetween(name, typed) <= 2) ??
    weapons.find(({ name }) => typed.split(' ').every((word) => keyOf(name).includes(keyOf(word))) && key)
  );
}

type Designation = Pick<AbilityTaken, 'weapon' | 'weapons' | 'friend'>;

export interface Asked {
  rule: Ability;
  /** The entry's name and its row's. Either may end with what it designates, in brackets. */
  names: string[];
  text: string;
}

/** Undefined if it names what the unit lacks, or a bundle of weapons that the rule cannot hold. */
export function designationOf(
  { rule, names, text }: Asked,
  weapons: Weapon[],
  friendNamed: (name: string) => string | undefined,
): Designation | undefined {
  if (!rule.names) return {};
  const inside = names.map((name) => /\((.*)\)/.exec(name)?.[1]).find(Boolean) ?? '';
  if (!inside) return /all weapons/i.test(text) ? { weapons: weapons.map(({ id }) => id) } : undefined;
  if (rule.names === 'weapon-and-friend') {
    const [, unit = '', arm = ''] = /unit:([^;]*); ?weapon:(.*)/i.exec(inside) ?? [];
    const [friend, weapon] = [friendNamed(unit), weaponNamed(arm, weapons)];
    return friend && weapon ? { friend, weapon: weapon.id } : undefined;
  }
  if (/ or /.test(inside) && /&| and /.test(inside)) return undefined;
  const found = inside.split(/,| or | and |&/).map((typed) => weaponNamed(typed.trim(), weapons)?.id);
  const ids = unique(found.filter((id) => id !== undefined));
  if (found.includes(undefined)) return undefined;
  if (rule.names === 'weapons') return { weapons: ids };
  return { weapon: ids[0], ...(ids.length > 1 && { weapons: ids }) };
}
