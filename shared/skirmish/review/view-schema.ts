import * as z from 'zod';
import { id, whole } from '../../formats/fields';
import { count } from '../../formats/match-parts';
import { MOST_WEAPONS } from '../../formats/profile';
import { ENVIRONMENTS, MOST_SIDES, TIMES } from '../../formats/scenario';
import { DEEDS } from '../battle';
import { effects } from '../hooks/ask';
import { type BattleView, PURPOSE_IDS } from '../prompts';
import { MOST_MARKERS } from '../referee/limits';
import {
  altitude,
  cover,
  departure,
  heading,
  knownTo,
  morale,
  MOST_UNITS,
  point,
  pose,
  rectangle,
  result,
  scars,
  seat,
  text,
  unitId,
} from './fields';
import { fieldsItsForces } from './roll-call';
import { termsSchema } from './terms-schema';

const passing = z
  .array(
    z.object({
      id: knownTo(effects),
      until: z.enum(['turn-start', 'turn-end', 'ended']),
      enemyTurns: whole(1, 3).optional(),
    }),
  )
  .max(50);
const track = z.object({ now: whole(-4, 7), start: whole(-4, 7) });

const unit = z.object({
  id: unitId,
  seat,
  status: z.enum(['undeployed', 'fielded', 'reserve', 'aboard', ...departure.options]),
  carrier: unitId.nullable(),
  pose,
  altitude: altitude.nullable(),
  drift: heading.nullable(),
  turret: heading,
  lastHurtBy: seat.nullable(),
  ...scars.shape,
  shield: whole(0, 12),
  inHand: id.nullable(),
  ammunition: z.record(id, z.enum(['empty', 'spent'])),
  health: track,
  mind: track,
  pilotDead: z.boolean(),
  replacementPilot: z.boolean(),
  shakenTo: z.array(morale).max(3),
  dreaded: z.array(unitId).max(MOST_UNITS),
  effects: passing,
  used: z.array(id).max(100),
  markers: z.array(text).max(MOST_MARKERS),
  turn: z.object({
    actionsLeft: whole(0, 6),
    deeds: z.array(z.enum(DEEDS)).max(DEEDS.length),
    used: z.array(id).max(100),
    moved: z.boolean(),
    sniped: z.boolean(),
    checkedForCritical: z.boolean(),
    orders: z.array(id).max(50),
  }),
});

const prompt = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('act'), seat, granted: z.literal(true).optional() }),
  z.object({ kind: z.literal('orders'), seat }),
  z.object({ kind: z.literal('drift'), seat, units: z.array(unitId), hovering: z.array(unitId) }),
  z.object({
    kind: z.literal('deploy'),
    seat,
    purpose: z.enum(PURPOSE_IDS),
    units: z.array(unitId),
    zone: rectangle,
    near: z
      .object({
        corners: z
          .array(z.object({ x: z.number(), z: z.number() }))
          .min(1)
          .max(32),
        reach: z.number().min(0).max(1000),
      })
      .nullable(),
    facing: z.number(),
    named: z.array(
      z.object({ unit: unitId, pose, inHand: id.nullable(), altitude: altitude.nullable(), drift: heading.nullable() }),
    ),
    mayPass: z.boolean(),
  }),
  z.object({
    kind: z.literal('choice'),
    seat,
    topic: text,
    question: text,
    options: z.array(z.object({ id: text, label: text, detail: text.optional() })),
  }),
]);

/** All of a view but its terms, which are large and never change. */
export const changingSchema = z.object({
  units: z.array(unit).max(MOST_UNITS),
  sides: z
    .array(
      z.object({
        standing: z.enum(['playing', 'conceded', 'out']),
        commandPoints: count,
        groupPoints: z.array(z.object({ group: text, points: count })).max(MOST_UNITS),
        weatherUsed: count,
        bankedDice: z.array(whole(1, 6)).max(3),
        pointsDestroyed: count,
        objectiveRounds: count,
        halfForceChecked: z.boolean(),
        effects: passing,
      }),
    )
    .min(2)
    .max(MOST_SIDES),
  conditions: z.object({ environment: z.enum(ENVIRONMENTS), time: z.enum(TIMES) }),
  damagedPieces: z.record(id, whole(0, 12)),
  turnOrder: z.array(seat).max(MOST_SIDES),
  round: count,
  seat,
  active: unitId.nullable(),
  grant: z
    .object({
      unit: unitId,
      source: text,
      allows: z.enum(['shoot', 'boost', 'fast']),
      weapons: z
        .array(id)
        .max(MOST_WEAPONS + 4)
        .optional(),
      target: unitId.optional(),
    })
    .optional(),
  roundsRolled: count.nullable(),
  lastEventfulRound: count,
  coverCalls: z.array(
    z.object({ looker: unitId, target: unitId, from: point, to: point, cover: z.enum([...cover.options, 'no-sight']) }),
  ),
  result: result.nullable(),
  prompt: prompt.nullable(),
}) satisfies z.ZodType<Omit<BattleView, 'terms'>>;

export const viewSchema = changingSchema
  .extend({ terms: termsSchema })
  .refine(fieldsItsForces, 'the units are not those of the forces');
