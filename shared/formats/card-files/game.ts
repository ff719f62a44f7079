import type { Refusal } from '../../engine/refusal';
import type { CardGameId } from '../../protocol/games';
import type { Field } from './deck-table';
import type { Finder } from './finder';
import type { Table } from './table';

/** All that the readers need of a card. */
export interface Known {
  number: string;
  name: string;
  alias?: string | undefined;
  image?: string | undefined;
}

/** What the readers of decks need to know of a game. */
export interface CardGame {
  id: CardGameId;
  title: string;
  deckSize: number;
  hasSideboard: boolean;
  /** Matches the name of its LackeyCCG plugin. */
  plugin: RegExp;
  /** Finds a printed card's number, for a card that is not known. */
  printedNumber: RegExp;
  /** The words that head the parts of a deck list, as `keyOf` gives them. */
  headings: RegExp;
  /** Those of them that may have been meant as cards, unless a card with such a number follows. */
  needsColour?: { heading: RegExp; number: RegExp };
  /** The forms in which its card lists come. */
  lists: string;
  /** Cards that old decks hold and the rules no longer use, and why. */
  retired?: { names: RegExp; why: string };
}

export interface ReadCards<Card> {
  cards: Card[];
  problems: string[];
  warnings: string[];
}

/** A spreadsheet, as one game reads it. It may be a card list, a deck, or a deck that describes its cards. */
interface Sheet<Card> extends Omit<Table<Field>, 'fields'> {
  /** How many of its columns and rows look like this game's. */
  likeness: number;
  isCardList: boolean;
  cards(): ReadCards<Card> | Refusal;
}

/** One game's part in reading and writing card files. */
export interface CardReader<Card extends Known> {
  game: CardGame;
  finderOf(cards: Card[]): Finder<Card>;
  /** It is undefined for a text that is no table. */
  sheetIn(text: string): Sheet<Card> | Refusal | undefined;
  /** What is odd about a card, after its name. */
  doubtAbout(card: Card): string | false;
  /** The parts of a written deck list, and the one that a card is in. */
  parts: string[];
  partOf(card: Card): string;
}
