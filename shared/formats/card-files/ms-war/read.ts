import { sum } from '../../../engine/collections';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type CardList, type Deck, MOST_DECK_LINES } from '../../cards';
import { LONGEST_NAME } from '../../fields';
import { type ImportContent, type Reading, refused } from '../../imported';
import type { Card } from '../../ms-war-card';
import { unfenced } from '../../read-file';
import { isDeckNotArmy } from '../deck-or-army';
import { draftOfTable } from '../deck-table';
import { draftOfText } from '../deck-text';
import type { Draft, Pool } from '../entry';
import { draftOfLackeyDeck, isLackeyDeck } from '../lackey-deck';
import { MOST_COPIES_IN_LINE } from '../limits';
import { readTable, type Table, wholeIn } from '../table';
import { tally } from '../tally';
import { isLackeyList, readCardTable } from './card-table';
import { COLUMNS, type Field } from './columns';
import { type CardContent, poolOf } from './content';
import { MS_WAR } from './game';

const HEADER = { version: 1, game: 'ms-war' } as const;

/** Without the colour codes of a terminal, or the padding of a fixed-width export. */
const cleaned = (text: string) => unfenced(text).replace(/\p{Cc}(?<![\t\r\n])(?:\[[\d;]*m)?/gu, '');

const nameFrom = (title: string | undefined, fileName: string, otherwise: string) =>
  [title ?? '', fileName.replace(/^.*[\\/]|\.\w{1,4}$/gs, '').replaceAll('_', ' ')]
    .map((text) => text.trim().slice(0, LONGEST_NAME).trim())
    .find((text) => !['', 'carddata'].includes(text.toLowerCase())) ?? otherwise;

/** A deck's sheet may give its cards' figures too, and a collection's may give counts. */
function isCardList(table: Table<Field>): boolean {
  const has = (field: Field) => table.fields.includes(field);
  if (!has('count')) return isLackeyList(table) || (['cost', 'clash', 'type', 'text'] as const).some(has);
  const size = sum(table.rows.map(({ cells, filled }) => (filled.length > 2 && wholeIn(cells.count ?? '')) || 0));
  return has('cost') && (size === 0 || Math.max(size, table.rows.length) > MS_WAR.deckSize * 2);
}

/** It is undefined for a text that is not a table of cards. */
export function readCardList(saved: string, fileName: string): Reading | undefined {
  const text = cleaned(saved);
  const table = readTable(text, COLUMNS);
  if (isRefusal(table))
    return refused(/count|q(uanti)?ty|copies/i.test(text.slice(0, 200)) ? 'deck' : 'cards', table.refused);
  if (!table || !isCardList(table)) return undefined;
  const read = readCardTable(table);
  if (isRefusal(read)) return refused('cards', read.refused);
  const { cards, problems, warnings } = read;
  const name = nameFrom(table.title, fileName, `${MS_WAR.title} cards`);
  const list: CardList = { format: 'sortie/cards', ...HEADER, name, cards };
  return { kind: 'cards', files: cards.length > 0 ? [list] : [], problems, warnings };
}

function deckFrom(draft: Draft<Card> | Refusal, fileName: string, pool: Pool<Card>, content: CardContent): Reading {
  if (isRefusal(draft)) return refused('deck', draft.refused);
  const { counts, problems, warnings } = tally(draft, pool);
  if (counts.size === 0) return refused('deck', ...problems);
  if (counts.size > MOST_DECK_LINES) return refused('deck', `A deck has at most ${MOST_DECK_LINES} different cards.`);
  const [heaped] = [...counts].find(([, count]) => count > MOST_COPIES_IN_LINE) ?? [];
  if (heaped) return refused('deck', `${heaped.name} has over the limit of ${MOST_COPIES_IN_LINE} copies.`);
  const cards = [...counts.keys()].filter(({ number }) => !content.cards.has(number));
  const deck: Deck = {
    ...{ format: 'sortie/deck', ...HEADER, name: nameFrom(draft.name, fileName, 'Imported deck') },
    lines: [...counts].map(([{ number }, count]) => ({ card: number, count })),
    ...(cards.length > 0 && { cards }),
  };
  return { kind: 'deck', files: [deck], problems, warnings };
}

/** It is undefined for a text that is more like an army list, or like nothing. */
export function readDeck(
  saved: string,
  fileName: string,
  content: CardContent & ImportContent,
  leansToDeck: boolean,
): Reading | undefined {
  const text = cleaned(saved);
  const table = isLackeyDeck(text) ? undefined : readTable(text, COLUMNS);
  if (table && !isRefusal(table)) {
    const described = readCardTable(table);
    const pool = poolOf(content, isRefusal(described) ? [] : described.cards);
    const draft = draftOfTable(table, pool);
    const voting = { game: MS_WAR, profiles: content.profiles, leansToDeck: true };
    const isDeck = draft.entries.length === 0 || isDeckNotArmy('', draft, voting);
    return isDeck ? deckFrom(draft, fileName, pool, content) : undefined;
  }
  const pool = poolOf(content);
  if (isLackeyDeck(text)) return deckFrom(draftOfLackeyDeck(text, pool), fileName, pool, content);
  const draft = draftOfText(text, pool);
  const isDeck = isDeckNotArmy(text, draft, { game: MS_WAR, profiles: content.profiles, leansToDeck });
  return isDeck ? deckFrom(draft, fileName, pool, content) : undefined;
}
