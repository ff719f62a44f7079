import * as z from 'zod';

/** How one file refers to a thing in another. */
export const id = z
  .string()
  .max(40)
  .regex(/^[a-z0-9]+(-[a-z0-9]+)*$/, 'use lower-case letters, digits and hyphens, such as "beam-rifle"');

export const LONGEST_NAME = 60;

export const name = z
  .string()
  .trim()
  .min(1, 'a name cannot be empty')
  .max(LONGEST_NAME, `a name is at most ${LONGEST_NAME} characters`);

export const whole = (least: number, most: number) => z.int().min(least).max(most);

/** The number that a die must reach. */
export const dieTarget = whole(2, 6);

export const LONGEST_TABLE_SIDE = 240;

const coordinate = z.number().min(0).max(LONGEST_TABLE_SIDE);

export const position = z.tuple([coordinate, coordinate]);

/** Every file opens by naming its format and version. */
export const header = <Format extends string>(format: Format) => ({
  format: z.literal(`sortie/${format}` as const),
  version: z.literal(1, 'expected the number 1; a higher version needs a newer Sortie'),
});
