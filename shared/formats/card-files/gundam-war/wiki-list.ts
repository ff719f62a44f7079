import { type Refusal, refuse } from '../../../engine/refusal';
import type { Card } from '../../gundam-war/card';
import { keyOf } from '../../loose-names';
import { isRecord } from '../../read-file';
import type { ReadCards } from '../game';
import { MOST_TABLE_ROWS } from '../limits';
import { gatherCards, type PlacedRow } from './card-list';
import type { RawCard } from './card-row';
import { FOLD, htmlAsText, linesOf } from './card-text';
import { splitCost, splitStats } from './figures';

const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

const partsOf = (value: unknown): string[] =>
  Array.isArray(value) ? value.slice(0, 4).map((part) => textOf(part).normalize('NFKC')) : [];

/** A row's text opens with its figures again, and has them even where the row's own fields are null. */
const LABELS = { cost: '國力資源', stats: '戰鬥力|戰鬥修正', terrain: '地形適性', traits: '特徵' };
const ANY_LABEL = `(?:${Object.values(LABELS).join('|')}):`;

function rawOf(row: Record<string, unknown>): RawCard {
  const fields = new Map(Object.entries(row).map(([key, value]) => [keyOf(key), value]));
  const field = (key: string) => textOf(fields.get(key));
  const [front = '', ...back] = htmlAsText(field('context')).split(FOLD);
  const lines = linesOf(front).flatMap((line) =>
    new RegExp(`^${ANY_LABEL}`).test(line) ? line.split(new RegExp(` (?=${ANY_LABEL})`)) : line,
  );
  const labelled = (label: string) =>
    lines
      .map((line) => new RegExp(`^(?:${label}):(.*)`).exec(line)?.[1]?.trim())
      .find((value) => value !== undefined) ?? '';
  const either = (own: string[], printed: string, split: (text: string) => string[]) =>
    own.length === 3 ? own : printed ? split(printed) : [];
  return {
    number: field('cardid'),
    name: htmlAsText(field('name')),
    model: '',
    colour: field('color') || field('colour'),
    type: '',
    cost: either(partsOf(fields.get('cost')), labelled(LABELS.cost), splitCost),
    stats: either(partsOf(fields.get('atk')), labelled(LABELS.stats), splitStats),
    terrain: field('area') || labelled(LABELS.terrain),
    traits: labelled(LABELS.traits),
    text: [lines.filter((line) => !new RegExp(`^${ANY_LABEL}`).test(line)).join('\n'), ...back].join(FOLD),
    image: field('id'),
    release: field('pkg'),
  };
}

const isRow = (value: unknown) => isRecord(value) && Object.keys(value).some((key) => keyOf(key) === 'cardid');

/** The fans' JSON list: rows with "card-id", "color" and HTML under "context". It is undefined for any other JSON. */
export function readWikiList(value: unknown): ReadCards<Card> | Refusal | undefined {
  const lists = isRecord(value) ? (isRow(value) ? [[value]] : Object.values(value)) : [value];
  const rows: unknown[] | undefined = lists.filter(Array.isArray).find((list) => list.slice(0, 100).some(isRow));
  if (!rows) return undefined;
  if (rows.length > MOST_TABLE_ROWS) return refuse(`A list has at most ${MOST_TABLE_ROWS.toLocaleString('en')} rows.`);
  return gatherCards(
    rows.map((row, index): PlacedRow => ({
      place: `Row ${index + 1}`,
      ...(isRecord(row) ? { raw: rawOf(row) } : refuse('it is not a card.')),
    })),
  );
}
