import * as z from 'zod';
import { cardNumber, cardPictures, LONGEST_CARD_TEXT } from '../card-fields';
import { name } from '../fields';
import { deedSchema, figure, filterSchema, stats, trait } from './effects';
import { AREAS, CARD_TYPES, COLOURS, MOST_ABILITIES, MOST_KEYWORDS } from './terms';
import { abilitySchema, keywordSchema, timingSchema } from './text';

const part = z.union([figure, z.literal('X')]);

const costSchema = z.strictObject({
  designated: part,
  total: part,
  resource: part,
  /** A dual card's other Designated cost. */
  second: z.strictObject({ colour: z.enum(COLOURS), designated: figure }).optional(),
});

const abilities = z.array(abilitySchema).max(MOST_ABILITIES);

const mode = {
  /** A Unit's own, or the Battle Modifications of a set card. */
  stats: stats.optional(),
  keywords: z.array(keywordSchema).max(MOST_KEYWORDS).default([]),
  abilities: abilities.default([]),
};

export const gundamWarCardSchema = z.strictObject({
  /** With its colour, as numbers repeat across colours: "Blue U-1". */
  number: cardNumber,
  /** Without the model number. */
  name,
  model: z.string().trim().min(1).max(60).optional(),
  type: z.enum(CARD_TYPES),
  /** What a card of type "other" calls itself. */
  kind: trait.optional(),
  colour: z.enum(COLOURS),
  /** A basic G gives 1 Nation Power of its colour, with no text needed. */
  basic: z.literal(true).optional(),
  cost: costSchema.optional(),
  terrain: z.array(z.enum(AREAS)).max(AREAS.length).default([]),
  /** Such as NT or GF. */
  traits: z.array(trait).max(12).default([]),
  ...mode,
  /** When a Command may be played, and what it does. At any Free Timing, unless given. */
  timing: timingSchema.optional(),
  command: deedSchema.optional(),
  /** What an Operation is set on. It stands alone, unless given. */
  setOn: filterSchema.omit({ in: true, place: true, near: true }).optional(),
  /** In a battle, this Unit may be played straight into a Battle Area. */
  dropsIn: z.literal(true).optional(),
  /** Its Transformed Mode. */
  alternate: z.strictObject({ name, ...mode }).optional(),
  /** The second text of a Variable card. */
  asG: abilities.optional(),
  /** It has text that its data does not cover, which its player carries out by hand. */
  manual: z.boolean().default(false),
  /** That text, or flavour. */
  text: z.string().max(LONGEST_CARD_TEXT).optional(),
  /** The booster that it came in. */
  release: name.optional(),
  ...cardPictures,
});

export type Card = z.infer<typeof gundamWarCardSchema>;
export type Cost = z.infer<typeof costSchema>;
