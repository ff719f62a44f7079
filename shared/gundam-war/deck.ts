import {
  type CheckedDeck,
  checkListing,
  countOf,
  DECK_SIZE,
  type DeckLine,
  type ListedDeck,
  type Loadout,
  lookUpLines,
  pairedDecks,
} from '../cards/deck';
import { unique } from '../engine/collections';
import type { Seat } from '../engine/game';
import { isRefusal, type Refusal } from '../engine/refusal';
import type { Card } from '../formats/gundam-war/card';
import { specialsOf } from './asking';
import { plainName } from './names';

export const MOST_COPIES = 3;
export const MOST_SPECIAL_G = 6;
export const SIDEBOARD_SIZE = 10;

/** The cards that come with Sortie, by number. */
export type StockCards = ReadonlyMap<string, Card>;

/** What a match keeps of its decks, by seat. It is secret. */
export interface WarTerms {
  decks: Loadout<Card>[];
  /** The loser of the game before, who chooses the first player. */
  chooser?: Seat;
}

/** gwar.deck-name-model: the limit of copies counts cards that give the same here. */
const limitNameOf = ({ name, model = '', type }: Card): string =>
  plainName(type === 'unit' ? `${model}|${name}` : name);

export const mostCopiesOf = ({ type, basic }: Card): number =>
  type !== 'g' ? MOST_COPIES : basic ? DECK_SIZE : MOST_SPECIAL_G;

function tooManyIn(lines: DeckLine<Card>[]): string[] {
  const limited = lines.filter(({ card }) => card.type !== 'g');
  return limited.flatMap(({ card }) => {
    const copies = countOf(limited.filter((line) => limitNameOf(line.card) === limitNameOf(card)));
    return copies > MOST_COPIES ? `${card.name} has ${copies} copies; the limit is ${MOST_COPIES} of a name.` : [];
  });
}

const restrictedIn = (lines: DeckLine<Card>[]): string[] =>
  lines.flatMap((line) => {
    const others = lines.flatMap((each) => (each !== line || line.count > 1 ? each.card : []));
    return specialsOf(line.card).flatMap(({ whyNotInDeck }) => whyNotInDeck?.(line.card, others) || []);
  });

/** The one check of a deck, for the builder, the lobby and the command line. Limits on a name count the sideboard too. */
export function checkDeck(deck: ListedDeck<Card>, stock: StockCards): CheckedDeck<Card> {
  const main = checkListing(deck, stock);
  const side = lookUpLines({ ...deck, lines: deck.sideboard ?? [] }, stock);
  const [all, spare] = [[...main.lines, ...side.lines], countOf(deck.sideboard ?? [])];
  const specialG = countOf(main.lines.filter(({ card }) => card.type === 'g' && !card.basic));
  const problems = [
    ...main.problems,
    ...side.problems,
    ...tooManyIn(all),
    ...restrictedIn(all),
    ...(specialG > MOST_SPECIAL_G ? [`A deck has at most ${MOST_SPECIAL_G} special G; this has ${specialG}.`] : []),
    ...(spare > SIDEBOARD_SIZE ? [`A sideboard has at most ${SIDEBOARD_SIZE} cards; this has ${spare}.`] : []),
  ];
  return { ...main, sideboard: side.lines, problems: unique(problems) };
}

export function agreeWar(listed: ListedDeck<Card>[], stock: StockCards): WarTerms | Refusal {
  const decks = pairedDecks(
    'Gundam War',
    listed.map((deck) => checkDeck(deck, stock)),
  );
  return isRefusal(decks) ? decks : { decks };
}
