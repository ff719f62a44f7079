// The shapes of a campaign's views and events, as a match file holds them.

import * as z from 'zod';
import { REFEREE } from '../engine/game';
import { armySchema, armyUnitSchema, MOST_UNITS, pilotSchema } from '../formats/army';
import { campaignMapSchema, tileSchema as tile } from '../formats/campaign-map';
import { MAP_SIZE, MOST_BASES } from '../formats/campaign-terms';
import { id as slug, name, whole } from '../formats/fields';
import { count, matchParts } from '../formats/match-parts';
import { profileSchema } from '../formats/profile';
import { gameTypeSchema, optionsSchema } from '../formats/scenario';
import { weaponSchema } from '../formats/weapon';
import { mostTeams } from './bases/entering';
import { woundsSchema } from './commands';
import { type CampaignView, NEWS } from './play';
import { MOST_TEAM_PILOTS, MOST_TEAM_UNITS } from './teams';
import { ACTIONS_A_TURN } from './turn/turn';
import type { CampaignTerms } from './war';

const MOST_SIDES = 3;
const MOST_TEAMS = mostTeams({ historical: true });

/** Of what piles up as a war goes on, such as its battles and its fallen, which no rule bounds. */
const LONGEST_ROLL = 10_000;

const text = z.string().max(4000);
const { seat, result, roll, matchEvents } = matchParts(MOST_SIDES, text);
const seats = z.array(seat).max(MOST_SIDES);
const bySide = <T extends z.ZodType>(item: T) => z.array(item).min(2).max(MOST_SIDES);
const many = <T extends z.ZodType>(item: T) => z.array(item).max(LONGEST_ROLL);
const [teamIds, tiles] = [z.array(count).max(MOST_TEAMS), z.array(tile).max(MAP_SIZE ** 2)];
const bases = z.array(whole(0, MOST_BASES - 1)).max(MOST_BASES);
const [points, track] = [whole(0, 99), whole(-4, 7)];

export const termsSchema = z.object({
  name: text,
  map: campaignMapSchema,
  options: z.object({
    limit: armySchema.shape.limit,
    historical: z.boolean(),
    carriesMorale: z.boolean(),
    battle: optionsSchema,
  }),
  sides: bySide(z.object({ name, faction: slug, teams: z.array(armySchema).max(MOST_TEAMS) })),
  profiles: many(profileSchema),
  weapons: many(weaponSchema),
}) satisfies z.ZodType<CampaignTerms>;

const machine = z.object({
  id: count,
  line: armyUnitSchema.omit({ pilot: true }),
  damage: points,
  limbDamage: z.object({ head: points, arm: points, leg: points }).partial(),
  wounds: woundsSchema.partial(),
});

const crew = z.object({
  id: count,
  pilot: pilotSchema.extend({ name, health: track, mind: track, exp: pilotSchema.shape.exp.unwrap() }),
  unit: count.nullable(),
  morale: z.enum(['steady', 'wavering', 'routed']),
  record: z.object({ battles: many(count), kills: count, wounds: count }),
});

export const teamSchema = z.object({
  id: count,
  seat,
  number: count,
  name,
  at: tile.nullable(),
  units: z.array(machine).max(MOST_TEAM_UNITS),
  crews: z.array(crew).max(MOST_TEAM_PILOTS),
  marks: z.array(z.enum(['starved', 'intel', 'halted', 'fought', 'aided'])).max(5),
});

export const sideSchema = z.object({
  standing: z.enum(['playing', 'conceded', 'out']),
  ...{ requisition: count, warEffort: count, turns: count, teamsRaised: count, pilotsRaised: count },
  plundered: bases,
  fallen: many(crew.extend({ fate: text, round: count })),
});

const battle = z.object({ number: count, name: text, round: count, at: tile, how: z.enum(['table', 'bots', 'typed']) });

const prompt = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('place'), seat, teams: teamIds, tiles }),
  z.object({ kind: z.literal('orders'), seat }),
  z.object({ kind: z.literal('base'), seat, team: count }),
  z.object({ kind: z.literal('join'), seat, teams: teamIds }),
  z.object({ kind: z.literal('game-type'), seat }),
  z.object({ kind: z.literal('battle'), seat: z.literal(REFEREE) }),
  z.object({ kind: z.literal('retreat'), seat, team: count, tiles }),
]);

/** The terms, sides and Teams are most of a view and seldom all change, so they are checked apart. */
export const boardSchema = z.object({
  sides: bySide(z.unknown()),
  teams: z.array(z.unknown()).max(MOST_SIDES * MOST_TEAMS),
  owners: z.array(seat.nullable()).max(MOST_BASES),
  captured: bases,
  turnOrder: seats,
  round: count,
  seat,
  actionsLeft: whole(0, ACTIONS_A_TURN),
  clash: battle
    .extend({
      forces: bySide(z.object({ seat, teams: teamIds, units: z.array(count).max(MOST_UNITS) })),
      captor: count.nullable(),
      gameType: gameTypeSchema.nullable(),
    })
    .nullable(),
  battles: many(battle.extend({ seats, winners: seats })),
  result: result.nullable(),
  prompt: prompt.nullable(),
}) satisfies z.ZodType<Omit<CampaignView, 'terms' | 'sides' | 'teams'>>;

const news = z.object({
  type: z.literal(NEWS),
  seat,
  text,
  team: count.optional(),
  tiles: tiles.optional(),
  battle: count.optional(),
});

export const eventsSchema = z.object({ events: z.array(z.discriminatedUnion('type', [news, roll, ...matchEvents])) });
