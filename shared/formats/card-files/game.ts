/** All that the readers need of a card. */
export interface Known {
  number: string;
  name: string;
  alias?: string | undefined;
  image?: string | undefined;
}

/** What the readers of decks need to know of a game. */
export interface CardGame {
  title: string;
  deckSize: number;
  /** Matches the name of its LackeyCCG plugin. */
  plugin: RegExp;
  /** Finds a printed card's number, for a card that is not known. */
  printedNumber: RegExp;
  /** The words that head the parts of a deck list, as `keyOf` gives them. */
  headings: RegExp;
  /** Cards that old decks hold and the rules no longer use, and why. */
  retired: { names: RegExp; why: string };
}
