import * as z from 'zod';
import { REFEREE } from '../engine/game';
import { STEP_KINDS } from '../engine/record';
import { header, id, whole } from './fields';

export const LARGEST_MATCH_FILE = 64_000_000;
const MOST_STEPS = 50_000;

const patchStep = z.strictObject({
  op: z.enum(['add', 'remove', 'replace']),
  path: z.string(),
  value: z.unknown().optional(),
});

const stepSchema = z.strictObject({
  kind: z.enum(STEP_KINDS),
  seat: whole(REFEREE, 15).nullable(),
  command: z.unknown(),
  events: z.array(z.unknown()),
  patch: z.array(patchStep),
});

/** The part of a match file that is the same for every game. Each game checks its own events and views. */
export const matchSchema = z.strictObject({
  ...header('match'),
  game: id,
  title: z.string().max(200),
  seats: z.array(z.strictObject({ side: z.string().max(60), name: z.string().max(60).nullable() })).max(16),
  dice: z.strictObject({
    seedHash: z.string().regex(/^[0-9a-f]{64}$/, 'give the 64 hexadecimal digits of a SHA-256 hash'),
    seed: z.string().max(200).nullable(),
    drawn: z.int().min(0),
  }),
  steps: z.array(stepSchema).min(1).max(MOST_STEPS, `a match has at most ${MOST_STEPS} steps`),
});
