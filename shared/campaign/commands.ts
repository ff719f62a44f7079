import * as z from 'zod';
import { armyUnitSchema, HIGHEST_RANK, MOST_SHEETS, MOST_UNITS } from '../formats/army';
import { tileSchema as tile } from '../formats/campaign-map';
import { id as ruleId, name, whole } from '../formats/fields';
import { gameTypeSchema } from '../formats/scenario';
import type { Part } from '../skirmish/battle';
import { PARTS } from '../skirmish/damage/chart';

const id = z.int().min(0);
const seat = whole(0, 2);
const [points, track] = [whole(0, 99), whole(-4, 7)];
const level = (part: Part) => whole(0, PARTS[part].levels.length);

export const woundsSchema = z.strictObject({
  leg: level('leg'),
  arm: level('arm'),
  head: level('head'),
  engine: level('engine'),
  weapons: level('weapons'),
});

/** How one unit and its pilot came out of a battle. */
const outcomeSchema = z.strictObject({
  unit: id,
  fate: z.enum(['standing', 'withdrawn', 'routed', 'destroyed']),
  /** What is left. */
  integrity: points,
  limbs: z.strictObject({ head: points, arm: points, leg: points }).nullable(),
  wounds: woundsSchema,
  health: track,
  mind: track,
  morale: z.enum(['steady', 'wavering', 'routed']),
  killed: z.boolean(),
  tookTheField: z.boolean(),
  kills: z
    .array(z.strictObject({ name: z.string().max(80), rank: whole(1, HIGHEST_RANK).optional() }))
    .max(2 * MOST_SHEETS),
});

const reportSchema = z.strictObject({
  /** The battle's number. */
  battle: id,
  /** A seat of the campaign, or null for a draw. */
  winner: seat.nullable(),
  outcomes: z.array(outcomeSchema).max(3 * MOST_UNITS),
});

export const commandSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['place', 'move', 'retreat']), team: id, to: tile }),
  z.strictObject({ type: z.literal(['battle', 'capture']), team: id, at: tile }),
  z.strictObject({ type: z.literal('enter-base'), team: id }),
  z.strictObject({ type: z.literal('raise-team'), at: tile }),
  z.strictObject({ type: z.literal(['end-turn', 'leave-base', 'aid']) }),
  z.strictObject({ type: z.literal('join'), teams: z.array(id).max(16) }),
  z.strictObject({ type: z.literal('game-type'), gameType: gameTypeSchema }),

  z.strictObject({ type: z.literal('repair'), unit: id }),
  z.strictObject({ type: z.literal('buy'), line: armyUnitSchema.omit({ pilot: true }) }),
  z.strictObject({ type: z.literal('recruit') }),
  /** A unit goes with its pilot, and a pilot alone. */
  z.strictObject({ type: z.literal('transfer'), member: id, to: id }),

  /** With no unit the pilot stands down. Whoever flew it takes the pilot's old one. */
  z.strictObject({ type: z.literal('assign'), pilot: id, unit: id.nullable() }),
  z.strictObject({ type: z.literal('promote'), pilot: id }),
  z.strictObject({ type: z.literal(['learn', 'make-heroic']), pilot: id, rule: ruleId }),
  z.strictObject({ type: z.literal('modify'), pilot: id, mods: z.array(ruleId).max(16) }),
  /** A Team or a pilot. */
  z.strictObject({ type: z.literal('rename'), member: id, name }),

  /** Only the referee is ever asked for one. */
  z.strictObject({ type: z.literal('report'), report: reportSchema }),
]);

/** What the players may agree on. */
export const amendmentSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('bots') }),
  z.strictObject({ type: z.literal('result'), report: reportSchema }),
  z.strictObject({ type: z.literal('tracks'), seat, requisition: whole(0, 999), warEffort: whole(0, 999) }),
]);

export type Command = z.infer<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Command & { type: Type };
export type Report = z.infer<typeof reportSchema>;
export type Outcome = z.infer<typeof outcomeSchema>;
export type Amendment = z.infer<typeof amendmentSchema>;
