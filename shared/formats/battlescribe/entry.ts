import { sum } from '../../engine/collections';
import { keyOf } from '../loose-names';
import type { Note } from './notes';
import { attribute, type Element, elementsOf, listed, numberIn } from './xml';

/** What BattleScribe calls a profile or a rule: a named row of figures or text. */
export interface Row {
  /** The key of its profile type's name, or `rule`. */
  type: string;
  name: string;
  /** Its name before any modifier. A renamed ability is known by this. */
  original: string;
  cells: { id: string; name: string; text: string }[];
}

/** A unit or one of its options, with links followed and modifiers applied. Catalogues and rosters both give these. */
export interface Entry {
  id: string;
  name: string;
  /** For one of it. */
  cost: number;
  /** It cannot be left off. */
  required: boolean;
  /** How many a catalogue offers, or a roster takes, for each one of its parent. */
  count: number;
  /** The name of the group that offers it. */
  group: string;
  categories: string[];
  rows: Row[];
  children: Entry[];
}

/** Entries within entries. */
export const DEEPEST = 16;

const MOST_ROWS = 40;

export function atMostRows(rows: Row[], entry: string, note: Note): Row[] {
  if (rows.length > MOST_ROWS) note('excess', `${rows.length} profiles and rules in ${entry}`);
  return rows.slice(0, MOST_ROWS);
}

export const tidy = (text: string): string => text.normalize().replace(/\s+/g, ' ').trim();

const LONGEST_NAME = 200;

export const nameOf = (element: Element): string => tidy(attribute(element, 'name').slice(0, LONGEST_NAME));

const LONGEST_CELL = 2000;

/** A profile or a rule. Older files keep a characteristic's text in an attribute. */
export function rowOf(element: Element): Row {
  const name = nameOf(element);
  const isRule = element.name === 'rule';
  const cells = isRule
    ? elementsOf(element).filter((child) => child.name === 'description')
    : listed(element, 'characteristics');
  return {
    type: isRule ? 'rule' : keyOf(attribute(element, 'typeName') || attribute(element, 'profileTypeName')),
    name,
    original: name,
    cells: cells.map((cell) => ({
      id: attribute(cell, 'typeId') || attribute(cell, 'characteristicTypeId') || cell.name,
      name: isRule ? 'Description' : nameOf(cell),
      text: tidy((cell.text || attribute(cell, 'value')).slice(0, LONGEST_CELL)),
    })),
  };
}

/** The first of these columns that the row has, by key. */
export const cellOf = ({ cells }: Row, ...keys: string[]): string | undefined =>
  cells.find(({ name }) => keys.includes(keyOf(name)))?.text;

export const isPoints = (cost: Element): boolean => /^(pts?|points?|)$/.test(keyOf(nameOf(cost)));

export const pointsIn = (element: Element): number =>
  sum(listed(element, 'costs').map((cost) => (isPoints(cost) ? numberIn(cost, 'value', 0) : 0)));

export const isUnitRow = (row: Row): boolean =>
  cellOf(row, 'integrity') !== undefined && cellOf(row, 'movementboost', 'movement', 'move') !== undefined;

export const isRanged = (row: Row): boolean => cellOf(row, 'shots') !== undefined;

export const isWeaponRow = (row: Row): boolean => isRanged(row) || cellOf(row, 'attack') !== undefined;

export const isShieldRow = ({ type }: Row): boolean => type === 'shield';

export const isLauncherRow = (row: Row): boolean => cellOf(row, 'capacity') !== undefined;

export const rankOf = ({ name }: Entry): number | undefined => Number(/^rank (\d+)$/i.exec(name)?.[1]) || undefined;

export const isCommander = ({ name }: Entry): boolean => keyOf(name) === 'commander';

/** All the options below an entry, each counted for one of the entry. A pilot's picks stay under their rank. */
export const optionsOf = ({ children }: Entry): Entry[] =>
  children.flatMap((child) => [
    child,
    ...(rankOf(child) ? [] : optionsOf(child)).map((below) => ({
      ...below,
      count: below.count * child.count,
      required: below.required && child.required,
    })),
  ]);
