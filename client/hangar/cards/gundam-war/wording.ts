import { sentence } from '#shared/cards/text';
import { AREA_NAMES, PHASE_NAMES, STAT_NAMES, TYPE_NAMES } from '#shared/gundam-war/names';
import { SPECIALS, TALLY_RULES } from '#shared/gundam-war/specials/all';
import type { Wording } from '../forms/schema-fields';

type Names = Record<string, string | undefined>;

const namesOf = (rules: Record<string, { name: string }>): Names =>
  Object.fromEntries(Object.entries(rules).map(([id, { name }]) => [id, name]));

/** Only those whose own names say too little. */
const FIELDS: Names = {
  type: 'Card type',
  model: 'Model number',
  basic: 'Basic G',
  terrain: 'May go to',
  second: 'Second colour',
  command: 'As a Command',
  setOn: 'Is set on',
  dropsIn: 'May be played into a battle',
  alternate: 'Transformed Mode',
  asG: 'As a Variable G',
  release: 'Booster',
  x: 'X',
  if: 'Only if',
  on: 'Affects',
  at: 'Waits until',
  in: 'Lies in',
  for: 'Applies to',
  of: 'Which cards',
  upTo: 'How many at most',
  types: 'Card types',
  side: 'Whose',
  gain: 'Gives',
  count: 'How many',
  power: 'Nation Power',
  every: 'Any number of times a turn',
  roll: 'Rolls this card',
  lasting: 'Lasts beyond the turn',
  protected: 'Cannot be negated',
  negated: 'Negates its text',
  immune: 'Immune to',
  self: 'This card is',
};

const KEYWORDS: Names = { ...namesOf(SPECIALS) };

/** By field. */
const OPTIONS: Record<string, Names | undefined> = {
  keyword: KEYWORDS,
  keywords: KEYWORDS,
  tally: namesOf(TALLY_RULES),
  type: TYPE_NAMES,
  types: TYPE_NAMES,
  terrain: AREA_NAMES,
  phase: { ...PHASE_NAMES, any: 'Any Free Timing' },
  if: { cards: 'There are certain cards', self: 'This card is somewhere', nation: 'A Nation is low' },
  on: { self: 'This card', host: 'The card it is set on', target: 'A picked card', types: 'Each card that fits' },
  at: { return: 'The Return Step', 'turn-end': 'The end of the turn' },
  effects: {
    alter: 'Give or change',
    stock: 'Nation to Hangar',
    save: 'Negate a destruction',
    tally: 'Coins or points',
  },
  abilities: { played: 'Played text', always: 'Always (Auto A)', paying: 'Changes a cost', hits: 'Hits the Nation' },
  to: { lost: 'Lost Card Pile', field: 'Your Disposition Area', home: 'Its Disposition Area' },
};

const PARTS: Record<string, string[] | undefined> = {
  power: ['Designated', 'Total'],
  keywords: ['Keyword'],
  abilities: ['Ability'],
  asG: ['Ability'],
  effects: ['Effect'],
  traits: ['Trait'],
};

/** "defenceAtMost" and "turn-start" as words. */
const spelt = (key: string) => sentence(key.replace(/-|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase()).slice(0, -1);

export const WORDING: Wording = {
  field: (name) => FIELDS[name] ?? spelt(name),
  option: (name, key) =>
    typeof key === 'number' ? `${key}` : (OPTIONS[name === 'asG' ? 'abilities' : name]?.[key] ?? spelt(key)),
  parts: (name) => PARTS[name] ?? STAT_NAMES,
  isImplied: (name) => name === 'target',
};
