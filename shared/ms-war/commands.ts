import * as z from 'zod';
import { COMMON_COMMANDS, copyId as card } from '../cards/commands';
import { effectSchema } from '../formats/ms-war-card';

/** An effect of the cards' own vocabulary, carried out by hand. Its "target" is any card that the player can see. */
const deed = { effect: effectSchema, target: card.optional() };

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('play'), card, target: card.optional() }),
  z.strictObject({ type: z.literal('upgrade'), card, target: card }),
  /** With no ability, it is the text of a manual card. */
  z.strictObject({ type: z.literal('activate'), card, ability: card.optional(), target: card.optional() }),
  /** With no target, the Pilot goes to the Dock. */
  z.strictObject({ type: z.literal('crew'), card, target: card.optional() }),
  z.strictObject({ type: z.literal('attack'), card }),
  ...COMMON_COMMANDS,
  z.strictObject({ type: z.literal('by-hand'), ...deed }),
]);

/** The same, by agreement and at any time, in the name of a seat. */
export const amendmentSchema = z.strictObject({ seat: z.literal([0, 1]), ...deed });

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
