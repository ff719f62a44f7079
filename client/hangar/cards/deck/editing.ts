import { sum } from '#shared/engine/collections';
import type { Deck } from '#shared/formats/cards';
import type { Card } from '#shared/formats/ms-war-card';
import { patched } from '../patched';

export const countIn = ({ lines }: Deck, number: string): number =>
  sum(lines.map((line) => (line.card === number ? line.count : 0)));

const embedding = (deck: Deck, cards: Card[]): Deck => patched(deck, { cards: cards.length > 0 ? cards : undefined });

/** A custom card is embedded with its first copy. Later copies are of the one that the deck already holds. */
export function withOneMore(deck: Deck, card: Card, isStock: boolean): Deck {
  const { number } = card;
  const { cards = [] } = deck;
  const line = deck.lines.find((each) => each.card === number);
  const lines = line
    ? deck.lines.map((each) => (each === line ? { ...line, count: line.count + 1 } : each))
    : [...deck.lines, { card: number, count: 1 }];
  const used = cards.filter((each) => countIn(deck, each.number) > 0);
  const isHeld = isStock || used.some((each) => each.number === number);
  return embedding({ ...deck, lines }, isHeld ? used : [...used, card]);
}

/** A custom card leaves with its last copy. */
export function withOneFewer(deck: Deck, number: string): Deck {
  const line = deck.lines.findLast((each) => each.card === number);
  if (!line) return deck;
  const lines = deck.lines
    .map((each) => (each === line ? { ...line, count: line.count - 1 } : each))
    .filter(({ count }) => count > 0);
  const fewer = { ...deck, lines };
  return embedding(fewer, deck.cards?.filter((card) => countIn(fewer, card.number) > 0) ?? []);
}

/** Embeds these cards, in place of any of their numbers. */
export const withCards = (deck: Deck, cards: Card[]): Deck =>
  embedding(deck, [
    ...(deck.cards ?? []).filter(
      ({ number }) => countIn(deck, number) > 0 && !cards.some((card) => card.number === number),
    ),
    ...cards,
  ]);
