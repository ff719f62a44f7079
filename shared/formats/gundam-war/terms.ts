// The words that a Gundam War card's data may use. They stand apart from the schemas so that a page needs no zod.

export const COLOURS = ['blue', 'green', 'black', 'red', 'brown', 'white', 'purple'] as const;

/** "other" is a kind of card from after the edition that is enforced, such as an ACE. */
export const CARD_TYPES = ['unit', 'character', 'command', 'operation', 'g', 'other'] as const;

export const AREAS = ['space', 'earth'] as const;
export const BATTLE_STEPS = ['attack', 'defence', 'damage', 'return'] as const;
export const TIMINGS = ['any', 'reroll', 'draw', 'disposition', 'battle', ...BATTLE_STEPS] as const;

export const PLAIN_KEYWORDS = [
  'high-mobility',
  'water',
  'desert',
  'raid',
  'swift-strike',
  'vulture',
  'atmospheric-entry',
  'dismantle',
  'transform',
  'cruiser',
  'base',
  'support',
  'mf',
  'quick',
  'restrict-turn',
  'restrict-one',
  'restrict-self',
  'restrict-deck',
  'set-character',
  'set-g',
  'set-character-g',
  'colony',
  'tire',
  'royalty',
  'school',
] as const;

/** Those that are printed with an (X). */
export const COUNTED_KEYWORDS = [
  'space-battle',
  'special-shield',
  'psycommu',
  'area-weapon',
  'resupply',
  'variable',
  'prevent',
] as const;

export const KEYWORDS = [
  ...PLAIN_KEYWORDS,
  ...COUNTED_KEYWORDS,
  'ps-armor',
  'team',
  'change',
  'multiple',
  'cruiser-modification',
  'extra-cost',
  'substitute-cost',
] as const;

/** What is counted for a player. */
export const TALLIES = ['pollution-coin', 'vulture'] as const;

/** A set card shares the moments of its Unit. The start and end of a turn are those of its player's own. */
export const TRIGGERS = [
  'enters',
  'attacks',
  'defends',
  'hits',
  'destroyed',
  'abolished',
  'turn-start',
  'damage-step',
  'turn-end',
] as const;

export const PLAYERS = ['you', 'opponent', 'both'] as const;
export const PLACES = ['disposition', 'battle', ...AREAS, 'engaged', 'attacking', 'defending'] as const;

/** "field" and "hangar" are those of whoever carries out the effect. "home" is the Disposition Area of the card's player. */
export const DESTINATIONS = [
  'hand',
  'nation-top',
  'nation-bottom',
  'lost',
  'junkyard',
  'removed',
  'hangar',
  'field',
  'home',
  ...AREAS,
] as const;

export const MOST_KEYWORDS = 12;
export const MOST_ABILITIES = 4;
export const MOST_EFFECTS = 6;
export const MOST_X = 10;

export type Colour = (typeof COLOURS)[number];
export type CardType = (typeof CARD_TYPES)[number];
export type Area = (typeof AREAS)[number];
export type KeywordId = (typeof KEYWORDS)[number];
export type Tally = (typeof TALLIES)[number];
export type Trigger = (typeof TRIGGERS)[number];
export type Destination = (typeof DESTINATIONS)[number];
