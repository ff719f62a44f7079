import * as z from 'zod';
import { cardNumber, cardPictures, LONGEST_CARD_TEXT } from './card-fields';
import { name, whole } from './fields';

export const CARD_TYPES = ['ms', 'pilot', 'event', 'battlefield'] as const;

export const KEYWORDS = [
  'attack',
  'battleship',
  'mobile-armor',
  'preemptive-strike',
  'sand',
  'sea',
  'dock-pilot',
  'unique',
  'additional-defender',
] as const;

export const PLAYERS = ['you', 'opponent', 'both'] as const;
export const DESTINATIONS = ['hand', 'dock', 'supply-top', 'supply-bottom', 'factory', 'dry-dock', 'defunct'] as const;
export const DURATIONS = ['battle', 'turn', 'lasting'] as const;

/** "hits" is dealing Battle Damage. A Battlefield's "destroyed" is its Battle Scars. A Pilot shares its M.S.'s moments. */
export const TRIGGERS = ['played', 'attacks', 'defends', 'wins', 'hits', 'destroyed', 'turn-start'] as const;

export const MOST_ABILITIES = 4;
export const MOST_EFFECTS = 6;

const cost = whole(0, 20);
const count = whole(1, 20);
const keyword = z.enum(KEYWORDS);
const corps = z.string().trim().max(30);

/** Which face-up cards are meant. All that is given must hold. */
export const filterSchema = z.strictObject({
  /** In play, unless given. */
  in: z.enum(['dry-dock', 'factory', 'rebels', 'chain']).optional(),
  /** Either, unless given. */
  side: z.enum(['own', 'enemy']).optional(),
  type: z.enum(CARD_TYPES).optional(),
  keyword: keyword.optional(),
  corps: corps.optional(),
  costAtMost: cost.optional(),
  role: z.enum(['attacking', 'defending', 'battling', 'docked']).optional(),
});

const conditionSchema = z.union([
  z.strictObject({ cards: filterSchema, atLeast: count }),
  z.strictObject({ experience: z.enum(['you', 'opponent']), atLeast: whole(1, 5) }),
  z.strictObject({ supply: z.enum(['you', 'opponent']), atMost: whole(1, 50) }),
]);

/** "self" is the card itself, or the M.S. that a Pilot flies. A filter means every card that it fits. */
const subject = z.union([z.enum(['self', 'target']), filterSchema]);
const player = z.enum(PLAYERS);

/** For the battle, or outside one for the turn, unless given (mswar.r-clash-changes). */
const until = z.enum(DURATIONS).optional();

export const effectSchema = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal([
      'draw',
      'discard',
      'discard-at-random',
      'lose-supply',
      'recycle',
      'add-material',
      'expend-material',
      'ready-material',
      'reveal-supply',
    ]),
    player,
    count,
  }),
  z.strictObject({ do: z.literal(['reveal-hand', 'shuffle']), player }),
  z.strictObject({ do: z.literal('experience'), player, amount: whole(-6, 6) }),
  /** Takes one card from your Supply Base into your hand, shows it, and shuffles. */
  z.strictObject({ do: z.literal('search'), for: filterSchema.omit({ in: true, side: true, role: true }) }),
  z.strictObject({ do: z.literal('clash'), on: subject, amount: whole(-20, 20), until }),
  z.strictObject({ do: z.literal('grant'), on: subject, keyword, until }),
  z.strictObject({ do: z.literal('move'), on: subject, to: z.enum(DESTINATIONS) }),
  /** To destroy an Event in the chain cancels it. */
  z.strictObject({ do: z.literal(['destroy', 'expend', 'ready', 'reveal']), on: subject }),
]);

const doing = {
  if: conditionSchema.optional(),
  /** One card, which its player picks. */
  target: filterSchema.optional(),
  effects: z.array(effectSchema).min(1).max(MOST_EFFECTS),
};

export const abilitySchema = z.discriminatedUnion('when', [
  z.strictObject({ when: z.enum(TRIGGERS), ...doing }),
  /** Once a turn, through the chain. */
  z.strictObject({ when: z.literal('activated'), cost: cost.default(0), expends: z.boolean().optional(), ...doing }),
  z.strictObject({
    when: z.literal('always'),
    if: conditionSchema.optional(),
    on: z.union([z.literal('self'), filterSchema]),
    clash: whole(-20, 20).optional(),
    keyword: keyword.optional(),
  }),
]);

export const msWarCardSchema = z.strictObject({
  /** Such as MS-001. A deck's limits count by it. */
  number: cardNumber,
  name,
  /** What LackeyCCG calls it, such as "Leo-2", so that a deck list may too. */
  alias: name.optional(),
  type: z.enum(CARD_TYPES),
  corps,
  cost,
  /** These three are an M.S.'s. The weapon has no effect. */
  clash: whole(0, 20).optional(),
  model: z.string().trim().min(1).max(30).optional(),
  weapon: name.optional(),
  keywords: z.array(keyword).max(KEYWORDS.length).default([]),
  /** A Battlefield's Requirements, or what any other card needs to be played. */
  requires: conditionSchema.optional(),
  abilities: z.array(abilitySchema).max(MOST_ABILITIES).default([]),
  /** It has text that its abilities do not cover, which its owner carries out by hand. */
  manual: z.boolean().default(false),
  /** That text, or flavour. */
  text: z.string().max(LONGEST_CARD_TEXT).optional(),
  ...cardPictures,
});

export type Card = z.infer<typeof msWarCardSchema>;
export type Keyword = (typeof KEYWORDS)[number];
export type Trigger = (typeof TRIGGERS)[number];
export type Duration = (typeof DURATIONS)[number];
export type Destination = (typeof DESTINATIONS)[number];
export type Filter = z.infer<typeof filterSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type Subject = z.infer<typeof subject>;
export type Effect = z.infer<typeof effectSchema>;
export type Ability = z.infer<typeof abilitySchema>;
/** Any ability but a continuous one. */
export type Deed = Exclude<Ability, { when: 'always' }>;
