import * as z from 'zod';
import { name, whole } from '../fields';
import {
  conditionSchema,
  countedKeyword,
  deedSchema,
  figure,
  filterSchema,
  gainSchema,
  likenessSchema,
  modifier,
  plainKeyword,
  shift,
} from './effects';
import { TIMINGS, TRIGGERS } from './terms';

/** In either player's turn, unless given. */
export const timingSchema = z.strictObject({ turn: z.enum(['own', 'enemy']).optional(), phase: z.enum(TIMINGS) });

/** What stands in a text's cost brackets. */
const textCostSchema = z.strictObject({
  resource: figure.optional(),
  roll: z.literal(true).optional(),
  /** The Designated and Total Nation Power that it needs. */
  power: z.tuple([figure, figure]).optional(),
  /** It may be played any number of times a turn. */
  every: z.literal(true).optional(),
});

/** One's own cards are discarded from the hand, abolished or rolled on the Field, or removed from the hand or Junkyard. */
const paymentSchema = z.strictObject({
  by: z.enum(['discard', 'abolish', 'roll', 'remove']),
  count: whole(1, 3).optional(),
  of: likenessSchema.optional(),
});

const priceChangeSchema = z.strictObject({
  designated: shift.optional(),
  total: shift.optional(),
  resource: shift.optional(),
});

/** It stands in heavy brackets, so it is not negated. */
const guarded = { protected: z.literal(true).optional() };

/** A timing or a cost that is printed with a keyword replaces the keyword's own. */
const printed = { ...guarded, timing: timingSchema.optional(), cost: textCostSchema.optional() };

export const keywordSchema = z.discriminatedUnion('keyword', [
  plainKeyword.extend(printed),
  countedKeyword.extend(printed),
  z.strictObject({ keyword: z.literal('ps-armor'), x: whole(1, 20).optional(), ...printed }),
  z.strictObject({
    keyword: z.literal('team'),
    name,
    gain: gainSchema.pick({ stats: true, keyword: true }).optional(),
    ...printed,
  }),
  z.strictObject({ keyword: z.literal('change'), name, ...printed }),
  deedSchema.extend({ keyword: z.literal('multiple'), ...printed }),
  z.strictObject({ keyword: z.literal('cruiser-modification'), stats: modifier, ...printed }),
  z.strictObject({ keyword: z.literal('extra-cost'), pay: paymentSchema, ...printed }),
  z.strictObject({
    keyword: z.literal('substitute-cost'),
    change: priceChangeSchema.optional(),
    pay: paymentSchema,
    ...printed,
  }),
]);

export const abilitySchema = z.discriminatedUnion('when', [
  /** Only an Auto C can be cut into. */
  deedSchema.extend({ when: z.enum(TRIGGERS), auto: z.enum(['B', 'C', 'D']), ...guarded }),
  deedSchema.extend({ when: z.literal('played'), timing: timingSchema, cost: textCostSchema.default({}), ...guarded }),
  /** An Auto A. */
  z.strictObject({
    when: z.literal('always'),
    if: conditionSchema.optional(),
    on: z.union([z.enum(['self', 'host']), filterSchema.omit({ in: true })]),
    gain: gainSchema,
    ...guarded,
  }),
  /** An Auto B on this card's own cost, or an Auto A on the cost of playing other cards or their texts. */
  z.strictObject({
    when: z.literal('paying'),
    if: conditionSchema.optional(),
    for: z.enum(['self', 'cards', 'texts']),
    of: likenessSchema.extend({ side: filterSchema.shape.side }).optional(),
    change: priceChangeSchema,
    ...guarded,
  }),
]);

export type Timing = z.infer<typeof timingSchema>;
export type TextCost = z.infer<typeof textCostSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type PriceChange = z.infer<typeof priceChangeSchema>;
export type Keyword = z.infer<typeof keywordSchema>;
export type Ability = z.infer<typeof abilitySchema>;
