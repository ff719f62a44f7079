import * as z from 'zod';
import { dieTarget, id, whole } from '../../formats/fields';
import { count, event, MOST_DICE } from '../../formats/match-parts';
import { weaponSchema } from '../../formats/weapon';
import { ARRIVALS, type BattleEvent, GAITS } from '../events';
import { altitude, cover, departure, matchEvents, morale, pose, roll, seat, text, unitId as unit } from './fields';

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

export const eventSchema = z.discriminatedUnion('type', [
  roll.extend({ unit: unit.nullable(), inAttack: yes }),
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
  ...matchEvents,
]) satisfies z.ZodType<BattleEvent>;
