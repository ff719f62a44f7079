import * as z from 'zod';
import { dieTarget, id, whole } from '../../formats/fields';
import { weaponSchema } from '../../formats/weapon';
import { ARRIVALS, type BattleEvent, GAITS } from '../events';
import { altitude, count, cover, departure, morale, pose, result, seat, text, unitId as unit } from './view-schema';

const MOST_DICE = 100;

const lines = z.array(text).max(100);
const dice = whole(0, MOST_DICE);
const sourced = z.array(z.object({ source: text, value: whole(-MOST_DICE, MOST_DICE) })).max(50);
const pool = z.object({ dice, on: dieTarget });
const modifiedPool = pool.extend({ base: dice, modifiers: sourced });
const flag = z.boolean();
const yes = z.literal(true).optional();
const location = z.enum(['head', 'arm', 'torso', 'leg']).optional();

const situation = z.discriminatedUnion('mode', [
  z.object({
    mode: z.enum(['shoot', 'aimed']),
    faced: flag,
    distance: z.number(),
    hidden: z.number(),
    cover,
    coverReasons: lines,
    outOfRange: flag,
    elevated: flag,
    sniping: flag,
    extraShots: whole(1, 6).optional(),
    unflankable: yes,
    returned: yes,
    volley: z.object({ seen: flag }).optional(),
    spared: z.array(unit).optional(),
  }),
  z.object({
    mode: z.literal('melee'),
    faced: flag,
    charge: z.enum(['front', 'flank']).nullable(),
    oneStrike: flag,
    piercing: flag,
    harmless: flag,
    pursuit: yes,
  }),
  z.object({
    mode: z.literal('splash'),
    cause: z.enum(['blast', 'explosion', 'collision']),
    faced: flag,
    damage: count,
  }),
]);

const plan = z.object({
  attacker: unit,
  target: unit,
  weapon: weaponSchema,
  situation,
  share: z.object({ shots: dice, diceBefore: dice }).optional(),
  attack: z.object({
    base: z.union([dice, z.literal('D6')]),
    modifiers: sourced,
    smallest: dice,
    cappedBy: lines,
    spares: lines,
    accuracy: dieTarget,
    accuracyChanges: sourced,
    critical: dieTarget.nullable(),
    forcedRerolls: z.array(z.object({ source: text, value: z.enum(['all', 'one']) })).max(10),
    rerolls: lines,
  }),
  location,
  flankDenied: lines,
  penetrationDenied: lines,
  penetration: lines,
  armour: modifiedPool,
  shield: modifiedPool.extend({ rerolls: lines }).nullable(),
  shieldDenied: lines,
  energy: pool.extend({ source: text }).nullable(),
  blockRerolls: z.array(z.object({ source: text, own: flag })).max(10),
  damage: count,
  damageChanges: sourced,
  absorbed: sourced,
  cushion: z
    .object({ source: text, value: z.object({ from: count, needs: dieTarget, passed: count, failed: count }) })
    .nullable(),
  leftOut: lines,
  remarks: lines.optional(),
});

const event = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.object({ type: z.literal(type), ...shape });

const petition = z.discriminatedUnion('type', [
  event('take-back', { decisions: count, events: count }),
  event('amend', { amendment: z.unknown(), details: lines }),
  event('roll', { dice, purpose: text }),
  event('draw', {}),
]);

/** Any number may stand for a face here, so that a changed die is reported as one. */
const faces = z.array(z.number()).max(MOST_DICE);

export const eventSchema = z.discriminatedUnion('type', [
  event('roll', {
    seat,
    unit: unit.nullable(),
    purpose: text,
    faces,
    marks: z.array(z.enum(['miss', 'hit', 'critical', 'block', 'pass', 'fail', 'spare', 'plain'])),
    needs: z.array(whole(1, 7).nullable()),
    odds: z.number().min(0).max(1.001).optional(),
    outcome: text,
    loose: yes,
    inAttack: yes,
  }),
  event('moved', {
    unit,
    gait: z.enum(GAITS),
    altitude: altitude.optional(),
    from: pose,
    to: pose,
    distance: z.number(),
    charge: flag,
    reasons: lines,
  }),
  event('turn', { seat, round: count }),
  event('command-points', { seat, gained: count, total: count, reasons: lines, group: text.optional() }),
  event('order', { seat, order: text, on: text.nullable(), cost: count, total: count, group: text.optional() }),
  event('placed', { unit, pose, inHand: id.nullable(), altitude: altitude.nullable(), arrival: z.enum(ARRIVALS) }),
  event('stowed', { unit, status: z.enum(['reserve', 'aboard']), carrier: unit.nullable() }),
  event('turret', { unit, turret: z.number().min(0).max(360) }),
  event('terrain', { piece: id, damage: count, integrity: count, cause: text }),
  event('attack', { plan, from: pose, to: pose }),
  event('integrity', {
    unit,
    change: whole(-1000, 1000),
    integrity: whole(0, 20),
    cause: text,
    location,
    overkill: count.optional(),
    by: unit.optional(),
  }),
  event('shield', { unit, shield: whole(0, 12), broken: flag }),
  event('wound', { unit, part: z.enum(['leg', 'arm', 'head', 'engine', 'weapons']), level: whole(1, 2) }),
  event('morale', { unit, morale }),
  event('removed', { unit, status: departure, by: unit.optional(), exploded: z.literal(true).optional() }),
  event('drawn', { unit, weapon: id, name: text }),
  event('note', { seat: seat.nullable(), text }),
  event('petitioned', { seat, petition }),
  event('answered', { seat, answer: z.enum(['agreed', 'declined', 'withdrawn']) }),
  event('taken-back', { seat, decisions: count, events: count, consented: flag }),
  event('amended', { seat, details: lines }),
  event('ended', { result }),
]) satisfies z.ZodType<BattleEvent>;
