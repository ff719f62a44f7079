import { linesIn } from '#shared/cards/deck';
import type { AnyCard as Card, CardList, Deck } from '#shared/formats/cards';
import { isSame } from '../same';
import { countIn, withLines } from './deck/editing';

// Two lists, or a friend's deck, may hold different cards under one number. So a deck's card is known by all its data.

export interface CardEdit {
  was: Card;
  now: Card;
}

/** An edit keeps the other cards as the same objects. A renumbered card keeps its place. */
export function editsBetween(before: CardList, after: CardList): CardEdit[] {
  const [olds, news] = [new Set(before.cards), new Set(after.cards)];
  const changed = new Map(after.cards.filter((card) => !olds.has(card)).map((card) => [card.number, card]));
  return before.cards.flatMap((was, place) => {
    if (news.has(was)) return [];
    const heir = before.cards.length === after.cards.length ? after.cards[place] : undefined;
    const now = changed.get(was.number) ?? (heir && !olds.has(heir) ? heir : undefined);
    return now ? [{ was, now }] : [];
  });
}

/** The same deck, if it holds none of the cards as they were. */
export function following(deck: Deck, edits: CardEdit[]): Deck {
  return edits.reduce((sofar, { was, now }) => {
    const held = sofar.cards?.find(({ number }) => number === was.number);
    const isTaken = now.number !== was.number && countIn(sofar, now.number) > 0;
    if (!sofar.cards || !held || isTaken || !isSame(held, was)) return sofar;
    return {
      ...withLines(sofar, (lines) =>
        lines.map((line) => (line.card === was.number ? { ...line, card: now.number } : line)),
      ),
      cards: sofar.cards.map((card) => (card === held ? now : card)),
    };
  }, deck);
}

/** The lists' own cards, for those of the deck's that no list holds as they are, or that the deck only names. */
export function newerIn(lists: CardList[], deck: Deck, stock: ReadonlyMap<string, Card>): Card[] {
  const numbers = new Set(
    linesIn(deck)
      .map(({ card }) => card)
      .filter((number) => !stock.has(number)),
  );
  const listed = lists.flatMap(({ cards }) => cards.filter(({ number }) => numbers.has(number)));
  return [...numbers].flatMap((number) => {
    const held = deck.cards?.find((card) => card.number === number);
    const versions = listed.filter((card) => card.number === number);
    return versions.some((card) => isSame(card, held)) ? [] : versions.slice(0, 1);
  });
}
