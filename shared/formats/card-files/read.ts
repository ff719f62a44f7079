import { bestBy, unique } from '../../engine/collections';
import { present } from '../../engine/present';
import { isRefusal, type Refusal } from '../../engine/refusal';
import { CARD_GAME_IDS, type CardGameId } from '../../protocol/games';
import { type AnyCard, type Deck, MOST_DECK_LINES } from '../cards';
import { LONGEST_NAME } from '../fields';
import { type ImportContent, type Reading, refused } from '../imported';
import { unfenced } from '../read-file';
import { type CardContent, poolOf } from './content';
import { isDeckNotArmy } from './deck-or-army';
import { draftOfTable } from './deck-table';
import { draftOfText } from './deck-text';
import type { Draft, Pool } from './entry';
import type { ReadCards } from './game';
import { readWikiList } from './gundam-war/wiki-list';
import { draftOfLackeyDeck, isLackeyDeck } from './lackey-deck';
import { MOST_COPIES_IN_LINE } from './limits';
import { READERS } from './readers';
import { tally } from './tally';

/** Without the colour codes of a terminal, or the padding of a fixed-width export. */
const cleaned = (text: string) => unfenced(text).replace(/\p{Cc}(?<![\t\r\n])(?:\[[\d;]*m)?/gu, '');

const nameFrom = (title: string | undefined, fileName: string, otherwise: string) =>
  [title ?? '', fileName.replace(/^.*[\\/]|\.\w{1,4}$/gs, '').replaceAll('_', ' ')]
    .map((text) => text.trim().slice(0, LONGEST_NAME).trim())
    .find((text) => !['', 'carddata'].includes(text.toLowerCase())) ?? otherwise;

function listFrom(
  game: CardGameId,
  read: ReadCards<AnyCard> | Refusal,
  title: string | undefined,
  fileName: string,
): Reading {
  if (isRefusal(read)) return refused('cards', read.refused);
  const { cards, problems, warnings } = read;
  const name = nameFrom(title, fileName, `${READERS[game].game.title} cards`);
  return {
    kind: 'cards',
    files: cards.length > 0 ? [{ format: 'sortie/cards', version: 1, game, name, cards }] : [],
    problems,
    warnings,
  };
}

/** It is undefined for JSON that is not a list of cards. */
export function readJsonCardList(value: unknown, fileName: string): Reading | undefined {
  const read = readWikiList(value);
  return read && listFrom('gundam-war', read, undefined, fileName);
}

/** It is undefined for a text that is not a table of cards. */
export function readCardList(saved: string, fileName: string): Reading | undefined {
  const text = cleaned(saved);
  const sheets = CARD_GAME_IDS.map((game) => ({ game, sheet: READERS[game].sheetIn(text) }));
  const fault = sheets.map(({ sheet }) => sheet).find(isRefusal);
  if (fault) return refused(/count|q(uanti)?ty|copies/i.test(text.slice(0, 200)) ? 'deck' : 'cards', fault.refused);
  const readable = sheets.flatMap(({ game, sheet }) => (sheet && !isRefusal(sheet) ? { game, sheet } : []));
  const best = bestBy(readable, ({ sheet }) => sheet.likeness);
  return best?.sheet.isCardList ? listFrom(best.game, best.sheet.cards(), best.sheet.title, fileName) : undefined;
}

/** A deck's file, as one game would read it. */
interface Attempt {
  pool: Pool<AnyCard>;
  draft: Draft<AnyCard> | Refusal;
  isTable: boolean;
}

function attempt(game: CardGameId, text: string, content: CardContent): Attempt {
  const sheet = isLackeyDeck(text) ? undefined : READERS[game].sheetIn(text);
  if (sheet && !isRefusal(sheet)) {
    const described = sheet.cards();
    const pool = poolOf(game, content, isRefusal(described) ? [] : described.cards);
    return { pool, draft: draftOfTable(sheet, pool), isTable: true };
  }
  const pool = poolOf(game, content);
  return { pool, draft: (isLackeyDeck(text) ? draftOfLackeyDeck : draftOfText)(text, pool), isTable: false };
}

/** Each line speaks for the game whose card it names, or failing that, whose number it has. */
const votesFor = ({ pool, draft }: Attempt): number =>
  isRefusal(draft) ? -1 : draft.entries.filter(({ found, text }) => found || pool.game.printedNumber.test(text)).length;

function deckFrom({ pool, draft }: Attempt, fileName: string, content: CardContent): Reading {
  if (isRefusal(draft)) return refused('deck', draft.refused);
  const { counts, sideboard, problems, warnings } = tally(draft, pool);
  const all = [...counts, ...sideboard];
  if (counts.size === 0) return refused('deck', ...(problems.length > 0 ? problems : ['The deck has no cards.']));
  if (all.length > MOST_DECK_LINES) return refused('deck', `A deck has at most ${MOST_DECK_LINES} different cards.`);
  const [heaped] = all.find(([, count]) => count > MOST_COPIES_IN_LINE) ?? [];
  if (heaped) return refused('deck', `${heaped.name} has over the limit of ${MOST_COPIES_IN_LINE} copies.`);
  const cards = unique(all.map(([card]) => card)).filter(({ number }) => !content[pool.game.id].has(number));
  const linesOf = (part: typeof counts) => [...part].map(([{ number }, count]) => ({ card: number, count }));
  const deck: Deck = {
    ...{ format: 'sortie/deck', version: 1, game: pool.game.id, name: nameFrom(draft.name, fileName, 'Imported deck') },
    lines: linesOf(counts),
    ...(sideboard.size > 0 && { sideboard: linesOf(sideboard) }),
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
  const best = present(
    bestBy(
      CARD_GAME_IDS.map((game) => attempt(game, text, content)),
      votesFor,
    ),
    'a card game',
  );
  const { pool, draft, isTable } = best;
  const voting = { game: pool.game, profiles: content.profiles, leansToDeck: leansToDeck || isTable };
  const isDeck =
    isRefusal(draft) ||
    isLackeyDeck(text) ||
    (isTable && draft.entries.length === 0) ||
    isDeckNotArmy(isTable ? '' : text, draft, voting);
  return isDeck ? deckFrom(best, fileName, content) : undefined;
}
