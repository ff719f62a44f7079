import * as z from 'zod';
import { pilotSchema } from '../../formats/army';
import { id, LONGEST_TABLE_SIDE, position, whole } from '../../formats/fields';
import { mapSchema, MOST_PIECES, pieceKindSchema } from '../../formats/map';
import { profileSchema } from '../../formats/profile';
import { gameTypeSchema, optionsSchema } from '../../formats/scenario';
import { weaponSchema } from '../../formats/weapon';
import { abilities } from '../abilities/all';
import { effects } from '../hooks/ask';
import type { BattleView } from '../prompts';
import { MOST_MARKERS } from '../referee/limits';
import type { Terms } from '../terms';

const MOST_SEATS = 2;
const MOST_UNITS = 120;

export const text = z.string().max(2000);
export const seat = whole(0, MOST_SEATS - 1);
export const count = whole(0, 1_000_000);
export const unitId = id;
const inches = z.number().min(0).max(LONGEST_TABLE_SIDE);
const point = z.object({ x: inches, z: inches });
const rectangle = z.object({ from: point, to: point });
export const pose = point.extend({ y: inches, facing: z.number().min(0).max(360) });
export const morale = z.enum(['steady', 'wavering', 'routed']);
export const departure = z.enum(['destroyed', 'fled', 'withdrawn']);
export const cover = z.enum(['unobstructed', 'in-cover', 'obstructed']);
export const result = z.object({ winners: z.array(seat).max(MOST_SEATS), reason: text, stalemate: z.boolean() });

const knownTo = (rules: ReadonlyMap<string, unknown>) =>
  id.refine((rule) => rules.has(rule), 'this Sortie has no such rule');

const { shape: profile } = profileSchema;

const sheet = profileSchema.omit({ id: true, printedCost: true, derived: true }).extend({
  name: text,
  profile: z.object({ id, name: text, derived: profile.derived }),
  weapons: z.array(weaponSchema).max(16),
  abilities: z.array(profile.abilities.element.extend({ id: knownTo(abilities) })).max(16),
  commander: z.boolean(),
  pilot: pilotSchema,
  basePoints: count,
  points: count,
});

const piece = pieceKindSchema
  .omit({ id: true })
  .extend({ kind: id, at: position, rotation: z.number().min(-3600).max(3600) });

const termsSchema = z.object({
  name: text,
  briefing: text,
  gameType: gameTypeSchema,
  options: optionsSchema,
  field: mapSchema.shape.table.extend({ name: text, pieces: z.array(piece).max(MOST_PIECES) }),
  objective: point,
  forces: z
    .array(z.object({ name: text, faction: id, zone: rectangle, units: z.array(unitId).max(MOST_UNITS) }))
    .length(MOST_SEATS),
  sheets: z.record(unitId, sheet),
}) satisfies z.ZodType<Terms>;

const passing = z.array(z.object({ id: knownTo(effects), until: z.enum(['turn-start', 'turn-end']) })).max(50);
const track = z.object({ now: whole(-4, 7), start: whole(-4, 7) });

const unit = z.object({
  id: unitId,
  seat,
  status: z.enum(['undeployed', 'fielded', ...departure.options]),
  pose,
  integrity: whole(0, 12),
  shield: whole(0, 12),
  wounds: z.object({ leg: whole(0, 2), arm: whole(0, 2), head: whole(0, 1) }),
  inHand: id.nullable(),
  ammunition: z.record(id, z.enum(['empty', 'spent'])),
  health: track,
  mind: track,
  pilotDead: z.boolean(),
  replacementPilot: z.boolean(),
  morale,
  shakenTo: z.array(morale).max(3),
  dreaded: z.array(unitId).max(MOST_UNITS),
  effects: passing,
  markers: z.array(text).max(MOST_MARKERS),
  turn: z.object({
    actionsLeft: whole(0, 2),
    moved: z.boolean(),
    sniped: z.boolean(),
    checkedForCritical: z.boolean(),
    orders: z.array(id).max(50),
  }),
});

const prompt = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('act'), seat }),
  z.object({ kind: z.literal('orders'), seat }),
  z.object({ kind: z.literal('deploy'), seat, units: z.array(unitId), zone: rectangle, facing: z.number() }),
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
        commandPoints: count,
        pointsDestroyed: count,
        objectiveRounds: count,
        halfForceChecked: z.boolean(),
        effects: passing,
      }),
    )
    .length(MOST_SEATS),
  turnOrder: z.array(seat).max(MOST_SEATS),
  round: count,
  seat,
  active: unitId.nullable(),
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
export function fieldsItsForces({ terms, units, active, coverCalls, prompt: asked }: BattleView): boolean {
  const listed = terms.forces.flatMap((force, side) => force.units.map((each) => ({ id: each, seat: side })));
  const named = [
    active ?? [],
    coverCalls.flatMap(({ looker, target }) => [looker, target]),
    asked?.kind === 'deploy' ? asked.units : [],
  ];
  const ids = new Set(units.map((each) => each.id));
  const hasSheets = [...ids].every((each) => Object.hasOwn(terms.sheets, each));
  return (
    casts(listed) === casts(units) &&
    ids.size === units.length &&
    hasSheets &&
    named.flat().every((each) => ids.has(each))
  );
}

export const viewSchema = changingSchema
  .extend({ terms: termsSchema })
  .refine(fieldsItsForces, 'the units are not those of the forces');
