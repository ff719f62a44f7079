import { sum, unique } from '../engine/collections';
import { type Refusal, refuse } from '../engine/refusal';
import type { Deck } from '../formats/cards';
import { LONGEST_NAME } from '../formats/fields';
import type { Card } from '../formats/ms-war-card';

export const DECK_SIZE = 50;
const MOST_COPIES = 3;
/** mswar.r-limited */
const LIMITED = ['MS-050', 'MS-067', 'MS-068', 'MS-069', 'MS-070', 'MS-071'];

/** The cards that come with Sortie, by number. A deck cannot bring its own under one of these. */
export type StockCards = ReadonlyMap<string, Card>;

export interface DeckLine {
  card: Card;
  count: number;
  /** Whether the deck brought the card, so that nobody but its player vouches for it. */
  custom: boolean;
}

/** A deck with its cards looked up. */
export interface Loadout {
  name: string;
  lines: DeckLine[];
}

/** What a match keeps of its decks, by seat. It is secret. */
export interface DuelTerms {
  decks: Loadout[];
}

export const mostCopiesOf = ({ number }: Card): number => (LIMITED.includes(number) ? 1 : MOST_COPIES);

/** The one check of a deck, for the builder, the lobby and the command line. */
export function checkDeck(deck: Deck, stock: StockCards): Loadout & { size: number; problems: string[] } {
  const numbers = unique(deck.lines.map(({ card }) => card));
  const cardOf = (number: string) => stock.get(number) ?? deck.cards?.find((card) => card.number === number);
  const lines = numbers.flatMap((number): DeckLine[] => {
    const card = cardOf(number);
    const count = sum(deck.lines.map((line) => (line.card === number ? line.count : 0)));
    return card ? [{ card, count, custom: !stock.has(number) }] : [];
  });
  const size = sum(deck.lines.map(({ count }) => count));
  const remedy = size < DECK_SIZE ? `Add ${DECK_SIZE - size}` : `Take out ${size - DECK_SIZE}`;
  const problems = [
    ...numbers.filter((number) => !cardOf(number)).map((number) => `No card has the number ${number}.`),
    ...(size === DECK_SIZE ? [] : [`A deck has exactly ${DECK_SIZE} cards; this has ${size}. ${remedy}.`]),
    ...lines
      .filter(({ card, count }) => count > mostCopiesOf(card))
      .map(
        ({ card, count }) => `${card.name} (${card.number}) has ${count} copies; the limit is ${mostCopiesOf(card)}.`,
      ),
  ];
  return { name: deck.name, lines, size, problems };
}

/** What an opponent is told of a deck: its name, and how many of its cards rest on its player's word. */
export const summaryOf = ({ name, lines }: Loadout) => ({
  name,
  custom: sum(lines.map(({ custom, count }) => (custom ? count : 0))),
  manual: sum(lines.map(({ card, count }) => (card.manual ? count : 0))),
});

export function agreeDuel(decks: Deck[], stock: StockCards): DuelTerms | Refusal {
  if (decks.length !== 2) return refuse('M.S. War is for 2 players.');
  const checked = decks.map((deck) => checkDeck(deck, stock));
  const faulty = checked.find(({ problems }) => problems.length > 0);
  if (faulty) return refuse(`${faulty.name}: ${faulty.problems.join(' ')}`);
  const isMirror = checked[0]?.name === checked[1]?.name;
  return {
    decks: checked.map(({ name, lines }, seat) => ({
      name: isMirror ? `${name.slice(0, LONGEST_NAME - 2)} ${seat + 1}` : name,
      lines,
    })),
  };
}
