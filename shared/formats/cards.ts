import * as z from 'zod';
import type { ListedDeck } from '../cards/deck';
import { CARD_GAME_IDS, type CardGameId } from '../protocol/games';
import { cardNumber } from './card-fields';
import { header, name, whole } from './fields';
import { type Card as GundamWarCard, gundamWarCardSchema } from './gundam-war/card';
import { type Card as MsWarCard, msWarCardSchema } from './ms-war-card';

export const MOST_CARDS = 10_000;
export const MOST_DECK_LINES = 200;
const LONGEST_PLAN = 120;

export type CardOf<G extends CardGameId> = { 'ms-war': MsWarCard; 'gundam-war': GundamWarCard }[G];
export type AnyCard = CardOf<CardGameId>;

export interface CardList<G extends CardGameId = CardGameId> {
  format: 'sortie/cards';
  version: 1;
  game: G;
  name: string;
  cards: CardOf<G>[];
}

export interface Deck<G extends CardGameId = CardGameId> extends ListedDeck<CardOf<G>> {
  format: 'sortie/deck';
  version: 1;
  game: G;
  /** How it means to win, in a line. */
  plan?: string | undefined;
}

/** All that comes with Sortie: each game's cards by number, and the decks by id. */
export type CardStock = { [G in CardGameId]: ReadonlyMap<string, CardOf<G>> } & { decks: ReadonlyMap<string, Deck> };

export const stockDecksOf = <G extends CardGameId>({ decks }: CardStock, game: G): Map<string, Deck<G>> =>
  new Map([...decks].flatMap(([id, deck]) => (deck.game === game ? [[id, deck as Deck<G>]] : [])));

/** A line names a card by its number. */
const lines = z
  .array(z.strictObject({ card: cardNumber, count: whole(1, 99) }))
  .max(MOST_DECK_LINES, `a deck has at most ${MOST_DECK_LINES} lines`);

const listOf = <G extends CardGameId, Card extends z.ZodType>(game: G, card: Card) =>
  z.strictObject({
    ...header('cards'),
    game: z.literal(game),
    name,
    cards: z.array(card).max(MOST_CARDS, `a list has at most ${MOST_CARDS} cards`),
  });

const deckOf = <G extends CardGameId, Card extends z.ZodType>(game: G, card: Card) =>
  z.strictObject({
    ...header('deck'),
    game: z.literal(game),
    name,
    plan: z.string().trim().max(LONGEST_PLAN, `a plan is at most ${LONGEST_PLAN} characters`).optional(),
    lines,
    /** Those of its cards that do not come with Sortie, so that it needs no other file. */
    cards: z
      .array(card)
      .max(2 * MOST_DECK_LINES)
      .optional(),
  });

const byGame = {
  error: ({ code }: { code?: string }) =>
    code === 'invalid_union' ? `expected one of: ${CARD_GAME_IDS.join(', ')}` : undefined,
};

export const cardsSchema = z.discriminatedUnion(
  'game',
  [listOf('ms-war', msWarCardSchema), listOf('gundam-war', gundamWarCardSchema)],
  byGame,
);

export const deckSchema = z.discriminatedUnion(
  'game',
  [
    deckOf('ms-war', msWarCardSchema),
    deckOf('gundam-war', gundamWarCardSchema).extend({ sideboard: lines.optional() }),
  ],
  byGame,
);
