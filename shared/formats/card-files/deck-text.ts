import { sum } from '../../engine/collections';
import { keyOf } from '../loose-names';
import { unquoted } from '../text-list/typing';
import { type Line, readLine, tidied } from './deck-line';
import { type Draft, type Pool, SLIP, SPARE } from './entry';
import type { Finder } from './finder';
import type { Known } from './game';
import { LONGEST_DECK_LINE, MOST_COPIES_IN_LINE, MOST_DECK_TEXT_LINES, quote } from './limits';

const NAMING = /^[\s*#/]*(?:deck(?: ?name| ?list)?|name|title|デッキ名)[\s*]*[:：](.*)$/isu;
const REMARK = /^\s*(?:#|\/\/|;|<!--)/;
const LABEL = /^(?:author|by|player|date|event date|format|game|notes?|description|comments?|source|https?) ?:/i;
const MAIN = /^(?:(?:main)?(?:deck|board)?(?:list)?|(?:grand)?(?:total)?(?:cards?)?(?:total|count)?)$/;
const MAYBE = /^maybe(?:board)?$/;
const NEXT_CARD = /(?:[,;] |、 ?)(?=\d{1,2} ?[x×枚]? \p{L})/iu;
/** Some programs mark each line of a sideboard. */
const SPARE_MARK = /^\s*SB: *(?=\d+x? +(?!cards?\b)\S)/i;
const MOST_PARTS = 50;

interface Row<Card> extends Line<Card> {
  line: number;
  whole: string;
  isBeforeGap: boolean;
  isSpare: boolean;
}

export interface TextDraft<Card> extends Draft<Card> {
  /** It has a deck's own labels or headings. */
  isHeaded: boolean;
}

/** A heading may give a count, before or after. */
const headingKey = (text: string) => keyOf(text.replace(/[x×]?\d+[x×]?(?: cards?\b|枚)?/gi, ''));

/** A heading has at most a count, as in "Units 20" or "Units 20/50". */
const hasCardFigures = (whole: string) => /[a-z]-\d|\d[^\d/]+\d/i.test(whole.replace(/ *\/ */, '/'));

/** Cards have names such as "Side 3", so a line with a count besides, or spelt just as the card is, is no heading. */
function headsSideboard<Card extends Known>(whole: string, read: Line<Card> | undefined): boolean {
  if (!SPARE.test(headingKey(whole)) || hasCardFigures(whole)) return false;
  const card = read?.found?.cards[0];
  return !card || (read.style === 'none' && card.name.normalize('NFKC').toLowerCase() !== whole.toLowerCase());
}

/** A chat may run a list together: "3 Leo, 2 Aries". */
function partsOf<Card extends Known>(read: Line<Card> & { whole: string }, finder: Finder<Card>) {
  const texts = read.whole.split(NEXT_CARD);
  const isWhole = read.found && read.found.stray === undefined;
  if (isWhole || texts.length === 1 || texts.length > MOST_PARTS || !/^\d/.test(read.whole)) return [read];
  const parts = texts.map((whole) => ({ ...readLine(whole, finder), whole }));
  return read.found && !parts.slice(1).some(({ found }) => found) ? [read] : parts;
}

/** "16 basic G" is a heading only if G follow it. */
function lacksColour<Card extends Known>(whole: string, below: string[], { game, finder }: Pool<Card>): boolean {
  if (!game.needsColour?.heading.test(headingKey(whole)) || !/[1-9]/.test(whole)) return false;
  const next = tidied(below.find((line) => keyOf(line) !== '')?.slice(0, LONGEST_DECK_LINE) ?? '');
  const number = readLine(next, finder).found?.cards[0]?.number ?? '';
  return !game.needsColour.number.test(number) && !game.needsColour.heading.test(headingKey(next));
}

/** Sets aside the comments, labels and headings, and reads what may be cards. */
function rowsOf<Card extends Known>(lines: string[], { game, finder }: Pool<Card>, draft: TextDraft<Card>) {
  const rows: Row<Card>[] = [];
  let part: 'main' | 'spare' | 'unread' = 'main';
  for (const [place, typed] of lines.entries()) {
    const [line, raw] = [place + 1, game.hasSideboard ? typed.replace(SPARE_MARK, '') : typed];
    if (raw.length > LONGEST_DECK_LINE) {
      draft.problems.push(`Line ${line}: it is over the limit of ${LONGEST_DECK_LINE} characters.`);
      continue;
    }
    const [whole, named] = [tidied(raw), NAMING.exec(raw)?.[1]?.replace(/^\*\*|[,;]+$/g, '')];
    const key = headingKey(whole);
    if (keyOf(whole) === '' || /^\s*(```|~~~)/.test(raw)) continue;
    const read = REMARK.test(raw) ? undefined : readLine(whole, finder);
    const isSide = headsSideboard(whole, read) && (game.hasSideboard || !read?.found);
    const isHeading = game.headings.test(key) && !hasCardFigures(whole);
    if (named && key !== 'deck') {
      draft.name ??= unquoted(named.trim());
      draft.isHeaded ||= /deck/i.test(raw.slice(0, -named.length));
    } else if (isSide || (!read?.found && (MAYBE.test(key) || MAIN.test(key) || isHeading))) {
      if (isSide && game.hasSideboard) part = 'spare';
      else if (isSide || MAYBE.test(key)) {
        part = 'unread';
        draft.warnings.push(`Line ${line}: the cards under ${quote(whole)} are left out.`);
      } else if (/^(main|deck|メイン)/.test(key)) part = 'main';
      draft.isHeaded ||= isHeading;
      if (lacksColour(whole, lines.slice(line), { game, finder }))
        draft.warnings.push(`Line ${line}: ${quote(whole)} names no colour, so it is taken as a heading.`);
    } else if (!read) {
      if (rows.length === 0 && !/^[\s/;]*\d/.test(whole)) draft.name ??= whole.replace(/^[/;\s]+/, '');
    } else if (part !== 'unread' && (read.found || !LABEL.test(whole))) {
      const isBeforeGap = keyOf(lines[line] ?? '') === '';
      for (const each of partsOf({ ...read, whole }, finder))
        rows.push({ ...each, line, isBeforeGap, isSpare: part === 'spare' || raw !== typed });
    }
  }
  return rows;
}

/** Whether a line that names no card was meant to, or is a title or a heading. */
function isMeantAsCard<Card extends Known>(row: Row<Card>, rows: Row<Card>[], { game, finder }: Pool<Card>): boolean {
  if (game.printedNumber.test(row.whole)) return true;
  if (row.count > MOST_COPIES_IN_LINE || (row === rows[0] && /\bdeck|\blist\b|^\d+[ -]card/i.test(row.whole)))
    return false;
  if (row.style === 'before' || row.style === 'marked') return true;
  const alike = rows.filter(({ style }) => style === row.style);
  if (alike.length * 2 > rows.length && row !== rows[0] && row.count < 5 && !row.whole.endsWith(':')) return true;
  return (finder.nearest(row.text, 'name')?.distance ?? 1) <= SLIP;
}

/** A deck is often called after one of its cards. */
function isTitleToo<Card>([first, ...others]: Row<Card>[], deckSize: number): boolean {
  const isCounted = others.length > 0 && others.every(({ style, found }) => style !== 'none' || !found);
  const isFull = sum(others.map(({ count, found }) => (found ? count : 0))) >= deckSize;
  return first?.style === 'none' && isCounted && (first.isBeforeGap || isFull);
}

/** Reads a list as `writeDeckText` gives it, or as a person types one. */
export function draftOfText<Card extends Known>(text: string, pool: Pool<Card>): TextDraft<Card> {
  const draft: TextDraft<Card> = { entries: [], problems: [], warnings: [], isHeaded: false };
  const lines = text.trimEnd().split(/\r\n?|\n/, MOST_DECK_TEXT_LINES + 1);
  if (lines.length > MOST_DECK_TEXT_LINES)
    draft.problems.push(`A deck list has at most ${MOST_DECK_TEXT_LINES} lines. The rest was not read.`);
  const rows = rowsOf(lines.slice(0, MOST_DECK_TEXT_LINES), pool, draft);
  for (const row of rows) {
    const { line, whole } = row;
    const mayBeTitle = row === rows[0] && draft.name === undefined;
    const isCard = row.found ? !(mayBeTitle && isTitleToo(rows, pool.game.deckSize)) : isMeantAsCard(row, rows, pool);
    if (isCard) draft.entries.push(row);
    else if (mayBeTitle) {
      draft.name = whole.replace(/:$/, '');
      if (row.found) draft.warnings.push(`Line ${line}: ${quote(whole)} is taken as the deck’s name.`);
    } else draft.warnings.push(`Line ${line}: ${quote(whole)} is taken as a heading, and skipped.`);
  }
  return draft;
}
