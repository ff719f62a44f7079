import { listed } from '../../../engine/words';
import { STAT_NAMES } from '../../../gundam-war/names';
import type { Card, Cost } from '../../gundam-war/card';
import type { Stats } from '../../gundam-war/effects';
import type { Colour } from '../../gundam-war/terms';
import { wholeIn } from '../table';

/** Figures as far as they can be enforced. They are "odd" if the card's text has to say the rest. */
export interface Figures<Value> {
  value: Value | undefined;
  isOdd: boolean;
}

const MOST = 20;

const numberIn = (part: string): number | undefined => {
  const size = wholeIn(part.trim().replace(/^[-−±]/, ''));
  if (size === undefined || size > MOST) return undefined;
  return size > 0 && /^\s*[-−]/.test(part) ? -size : size;
};

/** "4/5" is a stat with a second value for the Ring Area, which is not enforced. */
export function statsIn(parts: string[]): Figures<Stats> {
  if (parts.every((part) => /^\s*-?\s*$/.test(part))) return { value: undefined, isOdd: false };
  if (parts.length !== 3) return { value: undefined, isOdd: true };
  const value = parts.map((part) => numberIn(part.split(/[/・]/)[0] ?? '') ?? '*') as Stats;
  return { value, isOdd: parts.some((part) => numberIn(part) === undefined && !/^\s*[*-]\s*$/.test(part)) };
}

/** What a card's text says of odd stats. */
export function statsNote(parts: string[]): string {
  const printed = parts.map((part) => part.replace(/[\s\p{Cc}]+/gu, ' ').trim());
  const missing = parts.length === 3 ? STAT_NAMES.filter((_, place) => printed[place] === '') : [];
  const gap = missing.length > 0 ? ` (${listed(missing)} not in the card list)` : '';
  return `Stats: ${printed.map((part) => part || '?').join(' / ')}${gap}`;
}

/** Three figures, however they are parted: "1 3 1", "[1][3][1]", "1-3-1". */
const threeIn = (text: string) =>
  /^[[(]?([+±-]?\d+|[*x])[\])]?[-\s/,・[(]+?([+±-]?\d+|[*x])[\])]?[-\s/,・[(]+?([+±-]?\d+|[*x])[\])]?$/i
    .exec(text.trim().replace(/ +- +/g, ' '))
    ?.slice(1);

export const splitCost = (text: string): string[] => threeIn(text) ?? text.split(/\s*[-–−ー]\s*/);

/** "4/5 / 1/2 / 2/3" has spaces only around the strokes that part the stats. */
export function splitStats(text: string): string[] {
  const spaced = text.split(/\s+\/(?=\s|$)/);
  return spaced.length === 3 ? spaced : (threeIn(text) ?? text.split('/'));
}

export function costIn(parts: string[], [, colour]: Colour[]): Figures<Cost> {
  const [first = '', second] = parts[0]?.split(/[・/&]|(?<!E)\+|,(?!0)/i) ?? [];
  const figures = [first, parts[1] ?? '', parts[2] ?? ''].map((part) =>
    /^x$/i.test(part.trim()) ? 'X' : numberIn(part),
  );
  const known = figures.map((figure) => (figure === 'X' || (figure !== undefined && figure >= 0) ? figure : undefined));
  if (parts.length !== 3 || known.every((figure) => figure === undefined)) return { value: undefined, isOdd: true };
  const [designated = 0, total = 0, resource = 0] = known;
  const other = numberIn(second ?? '');
  const dual = colour && other !== undefined && other >= 0 ? { second: { colour, designated: other } } : undefined;
  return {
    value: { designated, total, resource, ...dual },
    isOdd: known.includes(undefined) || (Boolean(second ?? colour) && !dual),
  };
}

export const terrainIn = (text: string): Card['terrain'] => [
  ...(/宇|両|space|both|\bS\b/i.test(text) ? ['space' as const] : []),
  ...(/地|両|earth|both|\bE\b/i.test(text) ? ['earth' as const] : []),
];

const MODELS = /^(?:(?=[A-Z]+[-\d])(?=\S*\d)[!-~]+\s+)+(?=\S)/;

/** A Unit's name may open with its model number, or with two. */
export function splitName(whole: string): Pick<Card, 'name' | 'model'> {
  const model = MODELS.exec(whole)?.[0];
  return model ? { name: whole.slice(model.length), model: model.trim() } : { name: whole };
}
