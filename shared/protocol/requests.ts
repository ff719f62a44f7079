import * as z from 'zod';
import { id, whole } from '../formats/fields';
import { mapPieceSchema, MOST_PIECES } from '../formats/map';
import { gameTypeSchema, MOST_SIDES, optionsSchema } from '../formats/scenario';
import { MOST_BALANCE_GAMES } from './balance';
import { CARD_GAME_IDS, GAME_IDS } from './games';
import { LEVELS } from './levels';
import { LONGEST_CHAT, LONGEST_NAME, LONGEST_PURPOSE, PLAYER_KEY } from './limits';
import { MOST_LOOSE_DICE, MOST_PINNED_RULERS, MOST_POINTS, MOST_RULER_POINTS, MOST_STOPS } from './limits';

const typed = (what: string, longest: number) =>
  z.string().trim().min(1, `${what} cannot be empty`).max(longest, `${what} is at most ${longest} characters`);

const name = typed('a name', LONGEST_NAME);
const secret = z.string().max(100);
const seat = z.int().min(0).max(15);
const level = z.enum(LEVELS);

export const playerKeySchema = z.string().regex(PLAYER_KEY);

const playersSchema = z.strictObject({
  seats: z.array(z.enum(['me', 'friend', 'computer'])).max(16),
  name: name.optional(),
  /** Of every computer seat, in a game that has levels. */
  level: level.optional(),
});

/** An item of the sender's own hangar. */
const kept = z.strictObject({ hangar: z.string().max(40) });

/** A stock army, one of the sender's, or the one that the scenario gives that side. */
const armyPickSchema = z.union([id, kept, z.strictObject({ asWritten: z.literal(true) })]);

const deckPickSchema = z.union([id, kept]);

/** Whether a table with a friend's seat waits in a lobby until every player is ready. */
const lobby = z.boolean().optional();

const newBattleSchema = playersSchema.extend({
  game: z.literal('skirmish').optional(),
  scenario: z.union([id, kept]),
  /** One for each side. The scenario's own, unless given. */
  armies: z.array(armyPickSchema).max(16).optional(),
  /** One for each side. Unless given, the scenario's, or else the limit that its army was built for. */
  limits: z.array(whole(1, MOST_POINTS)).max(16).optional(),
  /** One for each side; null fights alone. */
  teams: z.array(whole(1, MOST_SIDES).nullable()).max(16).optional(),
  gameType: gameTypeSchema.optional(),
  /** In place of all the scenario's own. */
  options: optionsSchema.optional(),
  rollTerrain: z.boolean().optional(),
  lobby,
});

const newCardTableSchema = playersSchema.extend({
  game: z.literal(CARD_GAME_IDS),
  /** One for each seat. The stock decks in turn, unless given. */
  decks: z.array(deckPickSchema).max(16).optional(),
  lobby,
});

const teamPicks = z.array(z.union([id, kept])).max(16);

const newCampaignSchema = playersSchema.extend({
  game: z.literal('campaign'),
  map: z.union([id, kept]).optional(),
  /** The map's name, unless given. */
  title: name.optional(),
  /** For each side. Four of its faction's usual army, unless given. */
  teams: z.array(teamPicks).max(16).optional(),
  limit: whole(1, MOST_POINTS).optional(),
  historical: z.boolean().optional(),
  carriesMorale: z.boolean().optional(),
  /** The table settings of every battle. It has no weather, as some may be in space. */
  options: optionsSchema.omit({ environment: true, time: true }).optional(),
  lobby,
});

export const newTableSchema = z.discriminatedUnion('game', [newBattleSchema, newCardTableSchema, newCampaignSchema], {
  error: ({ code }) => (code === 'invalid_union' ? `expected one of: ${GAME_IDS.join(', ')}` : undefined),
});

export const balanceSchema = z.strictObject({
  scenario: z.union([id, kept]),
  /** Two that change sides. The scenario's own armies keep theirs, unless these are given. */
  armies: z.tuple([armyPickSchema, armyPickSchema]).optional(),
  games: whole(1, MOST_BALANCE_GAMES),
  level,
});

export const replaySchema = z.strictObject({ replay: secret.optional() });

export const branchSchema = playersSchema.extend({ ...replaySchema.shape, step: z.int().min(0) });

/** The game checks the view. */
export const positionSchema = playersSchema.extend({ game: z.literal(GAME_IDS).optional(), view: z.unknown() });

export const entrySchema = z.strictObject({
  invitation: secret.optional(),
  watch: secret.optional(),
  name: name.optional(),
});

export const sitSchema = z.strictObject({ invitation: secret, name });

export const reinviteSchema = z.strictObject({ seat });

const pieceOrNone = mapPieceSchema.nullable();

/** Pieces are named by value, so that edits of different pieces never conflict. From null adds one; to null removes it. */
export const terrainRequestSchema = z.strictObject({
  /** It comes back with the news of the edit, so that the sender knows its own. */
  tag: z.string().max(40),
  edit: z
    .array(z.strictObject({ from: pieceOrNone, to: pieceOrNone }))
    .max(2 * MOST_PIECES, `a map has at most ${MOST_PIECES} pieces`),
});

const inches = z.number().min(-1000).max(1000);
const spot = z.strictObject({ x: inches, y: inches, z: inches });
const unit = z.string().max(40);
const ruler = z.array(spot.extend({ unit: unit.optional() })).max(MOST_RULER_POINTS);

/** What a player's hands are doing. It is shown to the others, and neither ruled on nor stored. */
const gestureSchema = z.strictObject({
  pointer: spot.nullable(),
  ghost: z.strictObject({ unit, pose: spot.extend({ facing: z.number().min(0).max(360) }) }).nullable(),
  ruler,
  pinned: z.array(ruler).max(MOST_PINNED_RULERS),
  /** A new count is a new ping. */
  ping: z.strictObject({ at: spot, count: z.int().min(0) }).nullable(),
});

const motionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(['take-back', 'dispute', 'draw', 'concede', 'agree', 'decline']) }),
  z.strictObject({ type: z.literal('amend'), amendment: z.unknown() }),
  z.strictObject({
    type: z.literal('roll'),
    dice: z.int().min(1).max(MOST_LOOSE_DICE),
    purpose: z.string().trim().max(LONGEST_PURPOSE),
  }),
]);

/** All that a client may send over its socket, by message type. */
export const socketSchemas = {
  decide: z.strictObject({ promptId: z.int().min(0), command: z.unknown() }),
  motion: z.strictObject({ promptId: z.int().min(0), motion: motionSchema }),
  note: z.strictObject({ text: typed('a note', LONGEST_CHAT) }),
  'notes-read': z.strictObject({}),
  chat: z.strictObject({ text: typed('a chat line', LONGEST_CHAT) }),
  rename: z.strictObject({ name }),
  /** What is left out stays as it was. */
  prefer: z.strictObject({
    askEverything: z.boolean().optional(),
    stops: z.array(id).max(MOST_STOPS).optional(),
  }),
  'stand-in': z.strictObject({ seat, on: z.boolean() }),
  level: z.strictObject({ seat, level }),
  hint: z.strictObject({ promptId: z.int().min(0) }),
  gesture: gestureSchema,
  'pick-army': z.strictObject({ seat, army: armyPickSchema }),
  'pick-deck': z.strictObject({ seat, deck: deckPickSchema }),
  'pick-teams': z.strictObject({ seat, teams: teamPicks }),
  allow: z.strictObject({ setting: optionsSchema.keyof() }),
  /** It quotes the revision that the player saw, so that nobody agrees to another. */
  ready: z.strictObject({ ready: z.boolean(), revision: z.int().min(0) }),
  ping: z.strictObject({}),
};

export type Players = z.infer<typeof playersSchema>;
export type BalanceRequest = z.infer<typeof balanceSchema>;
export type Branch = z.infer<typeof branchSchema>;
export type Position = z.infer<typeof positionSchema>;
export type ArmyPick = z.infer<typeof armyPickSchema>;
export type DeckPick = z.infer<typeof deckPickSchema>;
export type NewTable = z.infer<typeof newBattleSchema>;
export type NewCardTable = z.infer<typeof newCardTableSchema>;
export type NewCampaign = z.infer<typeof newCampaignSchema>;
export type TeamPick = z.infer<typeof teamPicks>[number];
export type AnyNewTable = z.infer<typeof newTableSchema>;
export type TerrainRequest = z.infer<typeof terrainRequestSchema>;
export type TerrainEdit = TerrainRequest['edit'];
export type Entry = z.infer<typeof entrySchema>;
export type ToServer = { [Type in keyof typeof socketSchemas]: z.infer<(typeof socketSchemas)[Type]> };
export type Gesture = z.infer<typeof gestureSchema>;
