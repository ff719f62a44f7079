import type { CheckedDeck } from '../cards/deck';
import * as gundamWar from '../gundam-war/deck';
import * as msWar from '../ms-war/deck';
import type { CardGameId } from '../protocol/games';
import type { CardOf, CardStock, Deck } from './cards';

type Check<G extends CardGameId> = (deck: Deck<G>, stock: ReadonlyMap<string, CardOf<G>>) => CheckedDeck<CardOf<G>>;

const CHECKS: { [G in CardGameId]: Check<G> } = { 'ms-war': msWar.checkDeck, 'gundam-war': gundamWar.checkDeck };

export const stockCardsOf = <G extends CardGameId>(stock: CardStock, game: G) =>
  stock[game] as ReadonlyMap<string, CardOf<G>>;

/** Checks a deck by the rules of its own game. */
export const checkAnyDeck = <G extends CardGameId>(deck: Deck<G>, stock: CardStock): CheckedDeck<CardOf<G>> =>
  CHECKS[deck.game](deck, stockCardsOf(stock, deck.game));
