import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import { abilitiesOfKind } from '../../skirmish/abilities/all';
import { factionName, FACTIONS, UNALIGNED } from '../../skirmish/armies/factions';
import { titleOfPilot } from '../../skirmish/characters/ranks';
import type { Ability } from '../../skirmish/hooks/rule';
import type { ArmyUnit } from '../army';
import { factionNamed } from '../loose-names';
import type { Paint } from '../miniature';
import { type Offer, ROLES, takeOption, takeWeapon } from './options';
import { BRACED, findNamed, isNone, itemsOf, labelOf, type Named, quoted, unknown, unquoted } from './typing';

/** A labelled line under a unit. Writing and reading sit together, so that they stay each other's inverse. */
export interface Detail {
  /** The first is the one that is written. */
  labels: [string, ...string[]];
  write(unit: ArmyUnit, offer: Offer, faction: string): string | undefined;
  read(text: string, unit: ArmyUnit, offer: Offer): Refusal | undefined;
}

const SIDES = [...FACTIONS.keys(), UNALIGNED].map((id) => ({ id, name: factionName(id) }));

export const writeFaction = (id: string): string => labelOf(id, SIDES);

export const readFaction = (text: string): string | Refusal =>
  BRACED.exec(text)?.[1] ?? findNamed(text, SIDES)?.id ?? factionNamed(text) ?? unknown('faction', text, SIDES);

export const writePaint = ({ main, second, trim, glow }: Paint): string => [main, second, trim, glow].join(' ');

export function readPaint(text: string): Paint | Refusal {
  const [main, second, trim, glow] = text.match(/#[0-9a-f]{6}\b/gi) ?? [];
  return main && second && trim && glow
    ? { main, second, trim, glow }
    : refuse('paint is four colours, each as #rrggbb: main, second, trim and glow.');
}

type Holder<Key extends string, Value> = (unit: ArmyUnit) => { [key in Key]?: Value | undefined };

const itself = (unit: ArmyUnit) => unit;
const pilot = (unit: ArmyUnit) => unit.pilot;

const single = <Key extends string, Value>(
  labels: Detail['labels'],
  [holder, key]: [Holder<NoInfer<Key>, NoInfer<Value>>, Key],
  write: (value: Value) => string,
  read: (text: string) => Value | Refusal,
): Detail => ({
  labels,
  write(unit) {
    const value = holder(unit)[key];
    return value === undefined ? undefined : write(value);
  },
  read(text, unit) {
    const value = read(text);
    if (isRefusal(value)) return value;
    holder(unit)[key] = value;
    return undefined;
  },
});

const several = <Key extends string>(
  labels: Detail['labels'],
  [holder, key]: [Holder<NoInfer<Key>, string[]>, Key],
  what: string,
  among: (offer: Offer) => Named[],
): Detail => ({
  labels,
  write: (unit, offer) =>
    holder(unit)
      [key]?.map((id) => labelOf(id, among(offer)))
      .join(', ') || undefined,
  read(text, unit, offer) {
    for (const typed of itemsOf(text)) {
      const found = findNamed(typed, among(offer));
      if (!found) return unknown(what, typed, among(offer));
      holder(unit)[key] = [...(holder(unit)[key] ?? []), found.id];
    }
    return undefined;
  },
});

const eachItem =
  (take: typeof takeOption): Detail['read'] =>
  (text, unit, offer) =>
    itemsOf(text)
      .map((typed) => take(typed, unit, offer))
      .find(Boolean);

export const readOptions = eachItem(takeOption);

function readFigure(text: string): number | Refusal {
  const figure = Number.parseInt(text.replace(/[−–]/, '-'));
  return Number.isNaN(figure) ? refuse(`“${text.slice(0, 40)}” is not a number.`) : figure;
}

const SERVICES = [
  { id: 'ground', name: 'Ground' },
  { id: 'space', name: 'Space' },
] as const;

const readService = (text: string) => findNamed(text, SERVICES)?.id ?? unknown('service', text, SERVICES);

const ofKind =
  (...kinds: Ability['kind'][]) =>
  () => [...abilitiesOfKind(...kinds).values()];

const bought = several(['Abilities'], [itself, 'abilities'], 'ability for this unit', (offer) => offer.abilities);

const rank = single(['Rank'], [pilot, 'rank'], String, readFigure);

export const DETAILS: Detail[] = [
  single(['Name', 'Callsign'], [itself, 'name'], quoted, unquoted),
  {
    labels: ['Role', 'Options', 'Upgrades', 'Equipment', 'Wargear'],
    write: (unit) => ROLES.flatMap(({ id, name }) => (unit[id] ? name : [])).join(', ') || undefined,
    read: readOptions,
  },
  single(['Group', 'Platoon', 'Squadron'], [itself, 'group'], quoted, unquoted),
  {
    labels: ['Weapons', 'Weapon'],
    write: ({ weapons }, offer) => weapons.map((id) => labelOf(id, offer.weapons)).join(', ') || 'none',
    read: eachItem(takeWeapon),
  },
  {
    labels: ['Shield'],
    write: ({ shield }, { shields }) => shield && labelOf(shield, shields).replace(' shield', ''),
    read: readOptions,
  },
  {
    ...bought,
    labels: ['Abilities', 'Ability'],
    read(text, unit, offer) {
      const fault = bought.read(text, unit, offer);
      // People also list what the unit has anyway.
      const isBought = (id: string) => offer.abilities.some((each) => each.id === id && each.optional);
      if (unit.abilities) unit.abilities = unit.abilities.filter(isBought);
      return fault;
    },
  },
  several(['Without'], [itself, 'without'], 'ability for this unit', (offer) => offer.abilities),
  single(['Swarms', 'Funnels'], [itself, 'swarms'], String, readFigure),
  single(['Pilot', 'Ace'], [pilot, 'name'], quoted, unquoted),
  {
    ...rank,
    write({ pilot: its }, _, faction) {
      // A name with no rank could be taken for the ace of that name.
      if (its.rank === undefined) return its.name && 'none';
      return its.title ? `${its.rank}` : `${its.rank} (${titleOfPilot(its, faction)})`;
    },
    read: (text, ...rest) => (isNone(text) ? undefined : rank.read(text, ...rest)),
  },
  single(['Title'], [pilot, 'title'], quoted, unquoted),
  single(['Service'], [pilot, 'service'], (id) => labelOf(id, SERVICES), readService),
  single(['Serves'], [pilot, 'faction'], writeFaction, readFaction),
  several(['Traits', 'Trait'], [pilot, 'traits'], 'trait', ofKind('trait')),
  several(['Modifications', 'Modification', 'Mods'], [pilot, 'mods'], 'modification', ofKind('mod')),
  several(['Heroics', 'Heroic'], [pilot, 'heroics'], 'heroic trait or modification', ofKind('heroic', 'heroic-mod')),
  single(['Experience', 'Exp'], [pilot, 'exp'], String, readFigure),
  single(['Health'], [pilot, 'health'], String, readFigure),
  single(['Mind', 'Mental Health'], [pilot, 'mind'], String, readFigure),
  single(['Paint'], [itself, 'paint'], writePaint, readPaint),
];
