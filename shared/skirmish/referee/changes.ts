import * as z from 'zod';
import { command as change, facing, name, point } from '../commands';
import { LONGEST_MARKER, MOST_CHANGES, MOST_COMMAND_POINTS } from './limits';

const toUnit = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  change(type, { unit: name, ...shape });

/** Each has a narrower range on a given unit, and a refusal that says so. */
const value = z.int().min(-1000).max(1000);

const changeSchema = z.discriminatedUnion('type', [
  toUnit('place', { at: point, facing }),
  toUnit('remove', { status: z.enum(['destroyed', 'withdrawn']) }),
  toUnit('figure', {
    figure: z.enum([
      'integrity',
      'shield',
      'arm',
      'leg',
      'head',
      'weapons',
      'engine',
      'head-integrity',
      'arm-integrity',
      'leg-integrity',
      'health',
      'mind',
      'actions',
    ]),
    value,
  }),
  toUnit('altitude', { altitude: z.enum(['high', 'low', 'landed']) }),
  toUnit('drift', { heading: facing.nullable() }),
  toUnit('turret', { facing }),
  toUnit('morale', { morale: z.enum(['steady', 'wavering', 'routed']) }),
  toUnit('ammunition', { weapon: name, state: z.enum(['loaded', 'empty', 'spent']) }),
  toUnit('in-hand', { weapon: name }),
  toUnit('effect', { effect: name, on: z.boolean() }),
  toUnit('marker', {
    text: z
      .string()
      .trim()
      .min(1, 'a token needs a name')
      .max(LONGEST_MARKER, `a token’s name is at most ${LONGEST_MARKER} characters`),
    on: z.boolean(),
  }),
  toUnit('cover', { target: name, cover: z.enum(['unobstructed', 'in-cover', 'obstructed', 'no-sight']).nullable() }),
  change('command-points', { seat: z.int(), value: z.int().min(0).max(MOST_COMMAND_POINTS) }),
]);

/** What the players may agree to change, whatever the rules say. The changes are made in order, all or none. */
export const amendmentSchema = z.array(changeSchema).min(1).max(MOST_CHANGES);

export type Change = z.infer<typeof changeSchema>;
export type ChangeOf<Type extends Change['type']> = Extract<Change, { type: Type }>;
export type Figure = ChangeOf<'figure'>['figure'];
