import * as z from 'zod';
import { header, name, whole } from './fields';
import { msWarCardSchema } from './ms-war-card';

export const MOST_CARDS = 10_000;
export const MOST_DECK_LINES = 200;

const game = z.literal('ms-war');

export const cardsSchema = z.strictObject({
  ...header('cards'),
  game,
  name,
  cards: z.array(msWarCardSchema).max(MOST_CARDS, `a list has at most ${MOST_CARDS} cards`),
});

export const deckSchema = z.strictObject({
  ...header('deck'),
  game,
  name,
  /** A line names a card by its number. */
  lines: z
    .array(z.strictObject({ card: msWarCardSchema.shape.number, count: whole(1, 99) }))
    .max(MOST_DECK_LINES, `a deck has at most ${MOST_DECK_LINES} lines`),
  /** Those of its cards that do not come with Sortie, so that it needs no other file. */
  cards: z.array(msWarCardSchema).max(MOST_DECK_LINES).optional(),
});

export type CardList = z.infer<typeof cardsSchema>;
export type Deck = z.infer<typeof deckSchema>;
