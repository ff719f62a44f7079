import * as z from 'zod';

export const copyId = z.int().min(0);

/** The commands that every card game has. */
export const COMMON_COMMANDS = [
  z.strictObject({ type: z.literal('pass'), until: z.enum(['something', 'turn-end']).optional() }),
  z.strictObject({ type: z.literal('choose'), option: z.string().max(40) }),
  z.strictObject({ type: z.literal('pick'), cards: z.array(copyId).max(50) }),
] as const;
