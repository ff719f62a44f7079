import * as z from 'zod';
import { unique } from '../../engine/collections';
import { pilotSchema } from '../../formats/army';
import { id, whole } from '../../formats/fields';
import { mapPieceSchema, mapSchema, MOST_PIECES, pieceKindSchema } from '../../formats/map';
import { count } from '../../formats/match-parts';
import { unitModelSchema } from '../../formats/model';
import { MOST_WEAPONS, profileSchema } from '../../formats/profile';
import { gameTypeSchema, MOST_SIDES, optionsSchema, scenarioSchema } from '../../formats/scenario';
import { weaponSchema } from '../../formats/weapon';
import { BODY_SHAPES } from '../../geometry/silhouette';
import { abilities } from '../abilities/all';
import type { Terms } from '../terms';
import { isPieceId } from '../terrain/structures';
import { knownTo, MOST_UNITS, point, rectangle, scars, seat, text, unitId } from './fields';

const { shape: profile } = profileSchema;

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

export const termsSchema = z.object({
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
