import * as z from 'zod';
import { COMMON_COMMANDS, copyId as card } from '../cards/commands';
import { DECK_SIZE } from '../cards/deck';
import { effectSchema } from '../formats/gundam-war/effects';
import { whole } from '../formats/fields';
import { AREAS } from '../formats/gundam-war/terms';

/** A manual text's Resource cost. No card has it as an effect, as the rules take an automatic card's cost themselves. */
const paySchema = z.strictObject({ do: z.literal('pay'), count: whole(1, 20) });

const handEffectSchema = z.discriminatedUnion('do', [...effectSchema.options, paySchema]);

/** An effect of the cards' own vocabulary, carried out by hand. "target" is any card that the player can see, and "self" one on the Field. */
const deed = { effect: handEffectSchema, target: card.optional(), self: card.optional() };

const squad = z.array(card).max(2 * DECK_SIZE);

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('play'),
    card,
    /** A Command's target, or the card to be set on. */
    target: card.optional(),
    area: z.enum(AREAS).optional(),
    x: z.int().optional(),
    /** Which of its Substitute Costs is used, from 1. */
    substitute: z.int().optional(),
  }),
  /** `text` is the key of a keyword or an ability, or "manual". */
  z.strictObject({ type: z.literal('activate'), card, text: z.string().max(40), target: card.optional() }),
  /** Each squad's head comes first. */
  z.strictObject({ type: z.literal('sortie'), space: squad, earth: squad }),
  ...COMMON_COMMANDS,
  z.strictObject({ type: z.literal('by-hand'), ...deed }),
]);

/** The same, by agreement and at any time, in the name of a seat. */
export const amendmentSchema = z.strictObject({ seat: z.literal([0, 1]), ...deed });

export type HandEffect = z.infer<typeof handEffectSchema>;
export type Command = z.infer<typeof commandSchema>;
