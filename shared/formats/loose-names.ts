import { bestBy, range } from '../engine/collections';

const LONGEST_COMPARED = 80;

/** A name as people match it: without its case, accents, spaces or punctuation. Armor is Armour. */
export const keyOf = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, '')
    .replaceAll('armor', 'armour')
    .replaceAll('sabre', 'saber');

export const wordsOf = (name: string): string[] =>
  name
    .split(/[\s/]+/)
    .map(keyOf)
    .filter(Boolean);

/** How many letters must be added, dropped or changed to make one name the other. */
export function slipsBetween(one: string, other: string): number {
  const [from = '', to = ''] = [one, other].map((name) => keyOf(name).slice(0, LONGEST_COMPARED));
  let above = range(to.length + 1);
  for (let row = 0; row < from.length; row++) {
    const costs = [row + 1];
    for (let column = 0; column < to.length; column++) {
      const changed = (above[column] ?? 0) + Number(from[row] !== to[column]);
      costs.push(Math.min(changed, (above[column + 1] ?? 0) + 1, (costs[column] ?? 0) + 1));
    }
    above = costs;
  }
  return above.at(-1) ?? 0;
}

export const nearest = <T extends { name: string }>(typed: string, things: readonly T[]): T | undefined =>
  bestBy(things, ({ name }) => -slipsBetween(typed, name) / Math.max(1, keyOf(name).length, keyOf(typed).length));

// Axis comes before Zeon, and the AEUG before the Federation, as their long names hold the others'.
const FACTION_NAMES: [id: string, RegExp][] = [
  ['axis', /\baxis\b|neo.?zeon/i],
  ['aeug', /\baeug\b|anti.?earth/i],
  ['titans', /\btitans?\b/i],
  ['zeon', /\bzeon\b/i],
  ['federation', /federation|\bef[gs]?f\b/i],
];

export const factionNamed = (name: string): string | undefined =>
  FACTION_NAMES.find(([, pattern]) => pattern.test(name))?.[0];
