import * as z from 'zod';

const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'give a colour as #rrggbb');

/** Which parts of the kit make up a miniature, and its paint. It never changes a ruling. */
export const miniatureSchema = z.strictObject({
  family: z.enum(['angular', 'rounded']),
  paint: z.strictObject({ main: colour, second: colour, trim: colour, glow: colour }),
});

export type Miniature = z.infer<typeof miniatureSchema>;
