import { countOf, linesIn, type ListedLine } from '#shared/cards/deck';
import type { AnyCard, Deck } from '#shared/formats/cards';
import { patched } from '#shared/formats/patched';

export type Part = 'lines' | 'sideboard';

const copiesOf = (number: string, lines: ListedLine[] = []) => countOf(lines.filter(({ card }) => card === number));

/** In one part, or in the whole. */
export const countIn = (deck: Deck, number: string, part?: Part): number =>
  copiesOf(number, part ? deck[part] : linesIn(deck));

/** Embeds these cards, in place of any of their numbers. A custom card leaves with its last copy. */
export function withCards(deck: Deck, cards: AnyCard[]): Deck {
  const kept = (deck.cards ?? []).filter(({ number }) => !cards.some((card) => card.number === number));
  const used = [...kept, ...cards].filter(({ number }) => countIn(deck, number) > 0);
  return patched(deck, { cards: used.length > 0 ? used : undefined });
}

function stepped(deck: Deck, number: string, part: Part, step: number): Deck {
  const before = deck[part] ?? [];
  const line = before.findLast(({ card }) => card === number) ?? { card: number, count: 0 };
  const lines = (before.includes(line) ? before : [...before, line])
    .map((each) => (each === line ? { ...line, count: line.count + step } : each))
    .filter(({ count }) => count > 0);
  return patched(deck, { [part]: lines.length > 0 || part === 'lines' ? lines : undefined });
}

/** A custom card is embedded with its first copy. Later copies are of the one that the deck already holds. */
export function withOneMore(deck: Deck, card: AnyCard, isStock: boolean, part: Part = 'lines'): Deck {
  const isHeld =
    isStock || (countIn(deck, card.number) > 0 && deck.cards?.some(({ number }) => number === card.number));
  return withCards(stepped(deck, card.number, part, 1), isHeld ? [] : [card]);
}

export const withOneFewer = (deck: Deck, number: string, part: Part = 'lines'): Deck =>
  countIn(deck, number, part) > 0 ? withCards(stepped(deck, number, part, -1), []) : deck;

/** Moves one copy out of that part, into the other. */
export const withOneSwapped = (deck: Deck, number: string, from: Part): Deck =>
  stepped(stepped(deck, number, from, -1), number, from === 'lines' ? 'sideboard' : 'lines', 1);

/** Changes every line, in both parts. */
export const withLines = (deck: Deck, change: (lines: ListedLine[]) => ListedLine[]): Deck => ({
  ...deck,
  lines: change(deck.lines),
  ...(deck.sideboard && { sideboard: change(deck.sideboard) }),
});
