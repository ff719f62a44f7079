import { sum, unique } from '../engine/collections';
import { type Refusal, refuse } from '../engine/refusal';
import { LONGEST_NAME } from '../formats/fields';
import type { Printed } from './board';

export const DECK_SIZE = 50;

export interface ListedLine {
  /** A card's number. */
  card: string;
  count: number;
}

/** A deck as it is stored. */
export interface ListedDeck<Card extends Printed> {
  name: string;
  lines: ListedLine[];
  /** In a game that has one: cards to swap in between games, which take no part in one. */
  sideboard?: ListedLine[] | undefined;
  cards?: Card[] | undefined;
}

export interface DeckLine<Card extends Printed = Printed> {
  card: Card;
  count: number;
  /** Whether the deck brought the card, so that nobody but its player vouches for it. */
  custom: boolean;
}

/** A deck with its cards looked up. */
export interface Loadout<Card extends Printed = Printed> {
  name: string;
  lines: DeckLine<Card>[];
}

export interface CheckedDeck<Card extends Printed = Printed> extends Loadout<Card> {
  size: number;
  sideboard: DeckLine<Card>[];
  problems: string[];
}

export const countOf = (lines: { count: number }[]): number => sum(lines.map(({ count }) => count));

/** With its sideboard's. */
export const linesIn = ({ lines, sideboard = [] }: ListedDeck<Printed>): ListedLine[] => [...lines, ...sideboard];

/** One line for each card. A deck cannot bring its own card under a number of the stock's. */
export function lookUpLines<Card extends Printed>(
  { lines, cards }: Omit<ListedDeck<Card>, 'name'>,
  stock: ReadonlyMap<string, Card>,
): { lines: DeckLine<Card>[]; problems: string[] } {
  const numbers = unique(lines.map(({ card }) => card));
  const cardOf = (number: string) => stock.get(number) ?? cards?.find((card) => card.number === number);
  return {
    lines: numbers.flatMap((number) => {
      const [card, count] = [cardOf(number), countOf(lines.filter((line) => line.card === number))];
      return card ? [{ card, count, custom: !stock.has(number) }] : [];
    }),
    problems: numbers.filter((number) => !cardOf(number)).map((number) => `No card has the number ${number}.`),
  };
}

/** What every card game checks: that each card is known, and the deck's size. */
export function checkListing<Card extends Printed>(
  deck: ListedDeck<Card>,
  stock: ReadonlyMap<string, Card>,
): CheckedDeck<Card> {
  const [{ lines, problems }, size] = [lookUpLines(deck, stock), countOf(deck.lines)];
  const remedy = size < DECK_SIZE ? `Add ${DECK_SIZE - size}` : `Take out ${size - DECK_SIZE}`;
  if (size !== DECK_SIZE) problems.push(`A deck has exactly ${DECK_SIZE} cards; this has ${size}. ${remedy}.`);
  return { name: deck.name, lines, size, sideboard: [], problems };
}

/** What an opponent is told of a deck: its name, and how many of its cards rest on its player's word. */
export const summaryOf = ({ name, lines }: Loadout) => ({
  name,
  custom: countOf(lines.filter(({ custom }) => custom)),
  manual: countOf(lines.filter(({ card }) => card.manual)),
});

/** Two legal decks, by seat, under names that differ. */
export function pairedDecks<Card extends Printed>(game: string, decks: CheckedDeck<Card>[]): Loadout<Card>[] | Refusal {
  if (decks.length !== 2) return refuse(`${game} is for 2 players.`);
  const faulty = decks.find(({ problems }) => problems.length > 0);
  if (faulty) return refuse(`${faulty.name}: ${faulty.problems.join(' ')}`);
  const isMirror = decks[0]?.name === decks[1]?.name;
  return decks.map(({ name, lines }, seat) => ({
    name: isMirror ? `${name.slice(0, LONGEST_NAME - 2)} ${seat + 1}` : name,
    lines,
  }));
}
