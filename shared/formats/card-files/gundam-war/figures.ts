import type { Card, Cost } from '../../gundam-war/card';
import type { Stats } from '../../gundam-war/effects';
import type { Colour } from '../../gundam-war/terms';

/** Figures as far as they can be enforced. They are "odd" if the card's text has to say the rest. */
export interface Figures<Value> {
  value: Value | undefined;
  isOdd: boolean;
}

const MOST = 20;

const numberIn = (part: string): number | undefined => {
  const figure = /^[+±]?(-?\d{1,2})(?:\.0+)?$/.exec(part.trim().replace('−', '-'))?.[1];
  return figure !== undefined && Math.abs(Number(figure)) <= MOST ? Number(figure) : undefined;
};

/** "4/5" is a stat with a second value for the Ring Area, which is not enforced. */
export function statsIn(parts: string[]): Figures<Stats> {
  if (parts.length !== 3 || parts.every((part) => part.trim() === ''))
    return { value: undefined, isOdd: parts.some((part) => part.trim()) };
  const value = parts.map((part) => numberIn(part.split(/[/・]/)[0] ?? '') ?? '*') as Stats;
  return { value, isOdd: parts.some((part) => numberIn(part) === undefined && part.trim() !== '*') };
}

/** "4/5 / 1/2 / 2/3" has spaces only around the strokes that part the stats. */
export function splitStats(text: string): string[] {
  const spaced = text.split(/\s+\/(?=\s|$)/);
  return spaced.length === 3 ? spaced : text.split('/');
}

export function costIn(parts: string[], [, colour]: Colour[]): Figures<Cost> {
  const [first = '', second] = parts[0]?.split(/[・/+,&]/) ?? [];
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
  ...(/宇宙|space|both/i.test(text) ? ['space' as const] : []),
  ...(/地球|earth|both/i.test(text) ? ['earth' as const] : []),
];

const MODELS = /^(?:(?=[A-Z]+[-\d])(?=\S*\d)[!-~]+\s+)+(?=\S)/;

/** A Unit's name may open with its model number, or with two. */
export function splitName(whole: string): Pick<Card, 'name' | 'model'> {
  const model = MODELS.exec(whole)?.[0];
  return model ? { name: whole.slice(model.length), model: model.trim() } : { name: whole };
}
