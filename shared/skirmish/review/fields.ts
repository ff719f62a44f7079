import * as z from 'zod';
import { MOST_SHEETS } from '../../formats/army';
import { id, LONGEST_TABLE_SIDE, whole } from '../../formats/fields';
import { matchParts } from '../../formats/match-parts';
import { MOST_SIDES } from '../../formats/scenario';

export const MOST_UNITS = MOST_SIDES * MOST_SHEETS;

export const text = z.string().max(2000);
export const { seat, result, roll, matchEvents } = matchParts(MOST_SIDES, text);
export const unitId = id;
const inches = z.number().min(0).max(LONGEST_TABLE_SIDE);
export const point = z.object({ x: inches, z: inches });
export const rectangle = z.object({ from: point, to: point });
export const pose = point.extend({ y: inches, facing: z.number().min(0).max(360) });
export const morale = z.enum(['steady', 'wavering', 'routed']);
export const departure = z.enum(['destroyed', 'fled', 'withdrawn']);
export const cover = z.enum(['unobstructed', 'in-cover', 'obstructed']);

export const knownTo = (rules: ReadonlyMap<string, unknown>) =>
  id.refine((rule) => rules.has(rule), 'this Sortie has no such rule');

export const altitude = z.enum(['high', 'low', 'landed']);
export const heading = z.number().min(0).max(360);

export const scars = z.object({
  integrity: whole(0, 20),
  limbs: z.object({ head: whole(0, 12), arm: whole(0, 12), leg: whole(0, 12) }).nullable(),
  wounds: z.object({
    leg: whole(0, 2),
    arm: whole(0, 2),
    head: whole(0, 1),
    engine: whole(0, 2),
    weapons: whole(0, 2),
  }),
  morale,
});
