import { type CheckedDeck, checkListing, type ListedDeck, type Loadout, pairedDecks } from '../cards/deck';
import { isRefusal, type Refusal } from '../engine/refusal';
import type { Card } from '../formats/ms-war-card';

export const MOST_COPIES = 3;
/** mswar.r-limited */
export const LIMITED = ['MS-050', 'MS-067', 'MS-068', 'MS-069', 'MS-070', 'MS-071'];

/** The cards that come with Sortie, by number. */
export type StockCards = ReadonlyMap<string, Card>;

/** What a match keeps of its decks, by seat. It is secret. */
export interface DuelTerms {
  decks: Loadout<Card>[];
}

export const mostCopiesOf = ({ number }: Card): number => (LIMITED.includes(number) ? 1 : MOST_COPIES);

/** The one check of a deck, for the builder, the lobby and the command line. */
export function checkDeck(deck: ListedDeck<Card>, stock: StockCards): CheckedDeck<Card> {
  const checked = checkListing(deck, stock);
  const tooMany = checked.lines
    .filter(({ card, count }) => count > mostCopiesOf(card))
    .map(({ card, count }) => `${card.name} (${card.number}) has ${count} copies; the limit is ${mostCopiesOf(card)}.`);
  return { ...checked, problems: [...checked.problems, ...tooMany] };
}

export function agreeDuel(listed: ListedDeck<Card>[], stock: StockCards): DuelTerms | Refusal {
  const decks = pairedDecks(
    'M.S. War',
    listed.map((deck) => checkDeck(deck, stock)),
  );
  return isRefusal(decks) ? decks : { decks };
}
