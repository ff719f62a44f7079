import * as z from 'zod';
import { unique } from '../../engine/collections';
import { MOST_SHEETS, pilotSchema } from '../../formats/army';
import { id, LONGEST_TABLE_SIDE, whole } from '../../formats/fields';
import { mapPieceSchema, mapSchema, MOST_PIECES, pieceKindSchema } from '../../formats/map';
import { count, matchParts } from '../../formats/match-parts';
import { unitModelSchema } from '../../formats/model';
import { MOST_WEAPONS, profileSchema } from '../../formats/profile';
import { ENVIRONMENTS, gameTypeSchema, MOST_SIDES, optionsSchema, scenarioSchema, TIMES } from '../../formats/scenario';
import { weaponSchema } from '../../formats/weapon';
import { BODY_SHAPES } from '../../geometry/silhouette';
import { abilities } from '../abilities/all';
import { DEEDS } from '../battle';
import { effects } from '../hooks/ask';
import { type BattleView, PURPOSE_IDS } from '../prompts';
import { MOST_MARKERS } from '../referee/limits';
import type { Terms } from '../terms';
import { isPieceId } from '../terrain/structures';

const MOST_UNITS = MOST_SIDES * MOST_SHEETS;

export const text = z.string().max(2000);
export const { seat, result, roll, matchEvents } = matchParts(MOST_SIDES, text);
export const unitId = id;
const inches = z.number().min(0).max(LONGEST_TABLE_SIDE);
const point = z.object({ x: inches, z: inches });
const rectangle = z.object({ from: point, to: point });
export const pose = point.extend({ y: inches, facing: z.number().min(0).max(360) });
export const morale = z.enum(['steady', 'wavering', 'routed']);
export const departure = z.enum(['destroyed', 'fled', 'withdrawn']);
export const cover = z.enum(['unobstructed', 'in-cover', 'obstructed']);

const knownTo = (rules: ReadonlyMap<string, unknown>) =>
  id.refine((rule) => rules.has(rule), 'this Sortie has no such rule');

const { shape: profile } = profileSchema;

export const altitude = z.enum(['high', 'low', 'landed']);
const heading = z.number().min(0).max(360);

const sheet = profileSchema
  .omit({ id: true, printedCost: true, derived: true, length: true, source: true, shieldChoices: true })
  .extend({
    // Upgrades may take these past what a profile can have.
    move: whole(0, 40),
    boost: whole(1, 80).nullable(),
    integrity: whole(1, 20),
    armour: profile.armour.extend({ dice: whole(0, 10) }),
    build: z.object({ shape: z.enum(BODY_SHAPES), height: z.number().min(0.1).max(20), base: whole(20, 200) }),
    flank: whole(0, 60).nullable(),
    actions: whole(1, 6),
    locations: profile.locations.unwrap().nullable(),
    fists: z.boolean(),
    squad: profile.squad.unwrap().nullable(),
    launcher: profile.launcher.unwrap().omit({ swarm: true }).nullable(),
    parent: whole(0, MOST_UNITS).nullable(),
    group: text.nullable(),
    name: text,
    profile: z.object({
      id,
      name: text,
      derived: profile.derived,
      custom: z.enum(['designed', 'imported']).optional(),
    }),
    weapons: z.array(weaponSchema).max(MOST_WEAPONS + 4),
    abilities: z.array(profile.abilities.element.extend({ id: knownTo(abilities) })).max(48),
    commander: z.boolean(),
    model: unitModelSchema.optional(),
    pilot: pilotSchema,
    basePoints: count,
    points: count,
  });

const piece = pieceKindSchema.omit({ id: true }).extend({
  id: id.refine(isPieceId, 'that is not the id of a piece'),
  kind: id,
  ...mapPieceSchema.pick({ at: true, rotation: true, elevation: true, outline: true, model: true }).shape,
});

const scars = z.object({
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

const termsSchema = z.object({
  name: text,
  briefing: text,
  gameType: gameTypeSchema,
  rounds: scenarioSchema.shape.rounds,
  options: optionsSchema,
  field: mapSchema.shape.table.extend({ name: text, pieces: z.array(piece).max(MOST_PIECES) }),
  objective: point,
  forces: z
    .array(
      z.object({
        name: text,
        faction: id,
        team: seat,
        zone: rectangle,
        units: z.array(unitId).max(MOST_UNITS),
        placed: z
          .array(point.extend({ unit: unitId, facing: z.number() }))
          .max(MOST_UNITS)
          .optional(),
      }),
    )
    .min(2)
    .max(MOST_SIDES)
    .refine(
      (forces) => unique(forces.map(({ team }) => team)).every((team, index) => team === index),
      'the teams are not numbered in order',
    ),
  sheets: z.record(unitId, sheet),
  campaign: z.object({ scars: z.record(unitId, scars) }).optional(),
}) satisfies z.ZodType<Terms>;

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

const casts = (units: { id: string; seat: number }[]) => units.map((each) => `${each.seat} ${each.id}`).join();

/** Whether a view's units are exactly those that its terms list, and it names no others. */
export function fieldsItsForces(view: BattleView): boolean {
  const { terms, units, sides, active, coverCalls, prompt: asked } = view;
  const seats = [
    view.seat,
    ...view.turnOrder,
    ...(view.result?.winners ?? []),
    asked?.seat,
    ...units.map(({ lastHurtBy }) => lastHurtBy),
  ];
  const listed = terms.forces.flatMap((force, side) => force.units.map((each) => ({ id: each, seat: side })));
  const named = [
    active ?? [],
    view.grant?.unit ?? [],
    view.grant?.target ?? [],
    coverCalls.flatMap(({ looker, target }) => [looker, target]),
    units.flatMap(({ carrier }) => carrier ?? []),
    asked?.kind === 'deploy' ? [...asked.units, ...asked.named.map((spot) => spot.unit)] : [],
    asked?.kind === 'drift' ? [...asked.units, ...asked.hovering] : [],
  ];
  const ids = new Set(units.map((each) => each.id));
  const hasSheets = [...ids].every((each) => Object.hasOwn(terms.sheets, each) && !isPieceId(each));
  return (
    sides.length === terms.forces.length &&
    seats.every((each) => (each ?? 0) < sides.length) &&
    casts(listed) === casts(units) &&
    ids.size === units.length &&
    hasSheets &&
    named.flat().every((each) => ids.has(each))
  );
}

export const viewSchema = changingSchema
  .extend({ terms: termsSchema })
  .refine(fieldsItsForces, 'the units are not those of the forces');
