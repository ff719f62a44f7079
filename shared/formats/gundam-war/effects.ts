import * as z from 'zod';
import { name, whole } from '../fields';
import {
  CARD_TYPES,
  COLOURS,
  COUNTED_KEYWORDS,
  DESTINATIONS,
  KEYWORDS,
  MOST_EFFECTS,
  PLACES,
  PLAIN_KEYWORDS,
  PLAYERS,
  TALLIES,
} from './terms';

export const figure = whole(0, 20);
export const shift = whole(-20, 20);
const count = whole(1, 20);

/** X is the value that was fixed when the card was paid for. */
const amount = z.union([count, z.literal('X')]);

const stat = z.union([shift, z.literal('*')]);

/** Melee, Shooting and Defence. */
export const stats = z.tuple([stat, stat, stat]);
export const modifier = z.tuple([shift, shift, shift]);

export const trait = z.string().trim().min(1).max(30);

/** What can be told from a card's face alone. All that is given must hold. */
export const likenessSchema = z.strictObject({
  /** Any of these. */
  types: z.array(z.enum(CARD_TYPES)).min(1).max(CARD_TYPES.length).optional(),
  colour: z.enum(COLOURS).optional(),
  name: name.optional(),
  trait: trait.optional(),
  keyword: z.enum(KEYWORDS).optional(),
  team: name.optional(),
  totalAtMost: figure.optional(),
  defenceAtMost: figure.optional(),
});

/** Which face-up cards are meant. */
export const filterSchema = likenessSchema.extend({
  /** On the Field, unless given. "played" is a card that is being played. */
  in: z.enum(['junkyard', 'hangar', 'played']).optional(),
  /** Either, unless given. */
  side: z.enum(['own', 'enemy']).optional(),
  state: z.enum(['rolled', 'rerolled', 'destroyed']).optional(),
  place: z.enum(PLACES).optional(),
  /** In this card's squad, or in the one that it is engaged with. */
  near: z.enum(['squad', 'opposed']).optional(),
});

/** Its player picks one card, or as many as `upTo`. */
const aimSchema = filterSchema.extend({ upTo: whole(2, 20).optional() });

export const conditionSchema = z.union([
  z.strictObject({ cards: filterSchema, atLeast: count }),
  z.strictObject({ self: filterSchema.pick({ state: true, place: true }) }),
  z.strictObject({ nation: z.enum(['you', 'opponent']), atMost: whole(1, 50) }),
]);

export const plainKeyword = z.strictObject({ keyword: z.literal(PLAIN_KEYWORDS) });
export const countedKeyword = z.strictObject({ keyword: z.literal(COUNTED_KEYWORDS), x: count });

/** What a card on the Field is given, for a while or by an Auto A. */
export const gainSchema = z.strictObject({
  stats: modifier.optional(),
  /** Its stats are these, whatever was done to them before. */
  becomes: stats.optional(),
  keyword: z.union([plainKeyword, countedKeyword]).optional(),
  /** It takes no Battle Damage, or none from the enemy's effects. */
  immune: z.enum(['battle', 'effects']).optional(),
  treatedAs: z.enum(CARD_TYPES).optional(),
  alsoTreatedAs: z.enum(CARD_TYPES).optional(),
  /** Its text does nothing, but for what is protected. */
  negated: z.literal(true).optional(),
  power: z.strictObject({ colour: z.enum(COLOURS), amount: count }).optional(),
});

/** "host" is the card at the bottom of this one's Set Group. A filter means every card that it fits. */
export const subject = z.union([z.enum(['self', 'host', 'target']), filterSchema]);
const player = z.enum(PLAYERS);

/** It waits for that moment, and nothing can stop it then. */
const at = z.enum(['return', 'turn-end']).optional();

export const effectSchema = z.discriminatedUnion('do', [
  z.strictObject({ do: z.literal('draw'), player, count: amount, from: z.literal('lost').optional(), at }),
  /** "stock" moves cards from the top of the Nation to the Hangar. */
  z.strictObject({
    do: z.literal(['recover', 'discard', 'discard-at-random', 'damage-nation', 'stock', 'reveal-nation']),
    player,
    count: amount,
    at,
  }),
  z.strictObject({ do: z.literal(['reveal-hand', 'shuffle']), player, at }),
  z.strictObject({ do: z.literal('tally'), player, tally: z.enum(TALLIES), amount: shift, at }),
  /** Takes one card from your Nation into your hand, shows it, and shuffles. */
  z.strictObject({ do: z.literal('search'), for: likenessSchema, at }),
  /** For this turn, unless it is `lasting`. */
  z.strictObject({ do: z.literal('alter'), on: subject, gain: gainSchema, lasting: z.literal(true).optional(), at }),
  z.strictObject({ do: z.literal('coin'), on: subject, stats: modifier, at }),
  z.strictObject({ do: z.literal('damage'), on: subject, amount, at }),
  /** To move a card that is being played negates it. */
  z.strictObject({ do: z.literal('move'), on: subject, to: z.enum(DESTINATIONS), at }),
  /** "save" negates a destruction. "set" sets a card on this one's Set Group. */
  z.strictObject({ do: z.literal(['destroy', 'save', 'roll', 'reroll', 'set', 'reveal']), on: subject, at }),
]);

/** What a Command, a text or a triggered effect does. */
export const deedSchema = z.strictObject({
  if: conditionSchema.optional(),
  target: aimSchema.optional(),
  effects: z.array(effectSchema).min(1).max(MOST_EFFECTS),
});

export type Stats = z.infer<typeof stats>;
export type Modifier = z.infer<typeof modifier>;
export type Amount = z.infer<typeof amount>;
export type Likeness = z.infer<typeof likenessSchema>;
export type Filter = z.infer<typeof filterSchema>;
export type Aim = z.infer<typeof aimSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Gain = z.infer<typeof gainSchema>;
export type Subject = z.infer<typeof subject>;
export type Effect = z.infer<typeof effectSchema>;
export type Deed = z.infer<typeof deedSchema>;
