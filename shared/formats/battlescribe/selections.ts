import { atMostRows, DEEPEST, type Entry, nameOf, optionsOf, pointsIn, rankOf, rowOf } from './entry';
import type { Note } from './notes';
import { attribute, type Element, listed, numberIn } from './xml';

const sum = (one: number, other: number) => one + other;

/** A roster's number and cost are for all of its parents together. An entry's are for one. */
export function selectionOf(element: Element, note: Note, parents = 1, depth = 0): Entry {
  const number = Math.max(1, Math.floor(numberIn(element, 'number', 1)));
  const below = listed(element, 'selections');
  if (depth === DEEPEST && below.length > 0) note('looped', nameOf(element));
  return {
    // The ids of the links that led to it come first.
    id: attribute(element, 'entryId').split('::').at(-1) || nameOf(element),
    name: nameOf(element),
    cost: pointsIn(element) / number,
    required: false,
    count: Math.max(1, Math.round(number / parents)),
    group: attribute(element, 'group'),
    categories: listed(element, 'categories').map(nameOf),
    rows: atMostRows(listed(element, 'profiles', 'rules').map(rowOf), nameOf(element), note),
    children:
      depth === DEEPEST
        ? []
        : joined(
            below.map((each) => selectionOf(each, note, number, depth + 1)),
            sum,
          ),
  };
}

/** Makes one entry of those with the same id, with all their options. */
export function joined(entries: Entry[], count: (one: number, other: number) => number = Math.max): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    const twin = byId.get(entry.id);
    const both = twin && {
      count: count(twin.count, entry.count),
      children: joined([...twin.children, ...entry.children]),
    };
    byId.set(entry.id, twin ? { ...twin, ...both } : entry);
  }
  return [...byId.values()];
}

/** Units of one entry share a profile, unless they take different numbers of something: a level is the profile's. */
export const variantOf = (unit: Entry): string =>
  [
    unit.id,
    ...optionsOf(unit)
      .flatMap((each) => (each.count > 1 && !rankOf(each) ? `${each.id}x${each.count}` : []))
      .sort(),
  ].join(' ');
