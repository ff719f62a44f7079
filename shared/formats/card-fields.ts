import * as z from 'zod';
import { id } from './fields';
import { paint } from './miniature';
import { assetHash } from './model';

export const LONGEST_CARD_TEXT = 1000;

/** A card's key in its list. It is a key in views too, so it cannot be one that every object has. */
export const cardNumber = z
  .string()
  .trim()
  .min(1)
  .max(24)
  .refine((number) => !(number in {}), 'that word cannot be a card’s number');

export const cardPictures = {
  /** Which of the kit's miniatures poses for it. One is chosen by its name, unless given. */
  art: z.strictObject({ profile: id, paint: paint.optional() }).optional(),
  /** The player's own picture of the card, and the name of the file that it is looked for under. */
  scan: assetHash.optional(),
  image: z.string().max(120).optional(),
};
