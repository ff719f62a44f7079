import { present } from '../../engine/present';
import type { Theatre } from '../../formats/map';
import type { Options } from '../../formats/scenario';
import { ENVIRONMENT_NAMES, TIME_NAMES, whyOutOfPlace } from '../conditions/conditions';

export type SettingId = keyof Options;
export type SettingKind = 'condition' | 'optional-rule' | 'ruling';

export interface Choice<Value = Options[SettingId]> {
  value: Value;
  name: string;
  means: string;
}

interface Setting<Value> {
  name: string;
  kind: SettingKind;
  /** The default comes first. */
  choices: Choice<Value>[];
}

export const THEATRE_NAMES: Record<Theatre, string> = { planet: 'Planet', colony: 'Colony', space: 'Space' };

const on = (means: string) => ({ value: true, name: 'On', means });
const off = (means: string) => ({ value: false, name: 'Off', means });
const choice = <const Value>(value: Value, name: string, means: string): Choice<Value> => ({ value, name, means });

/** All that a table settles before play, in the players' words. */
// prettier-ignore
export const SETTINGS: { [Id in SettingId]: Setting<Options[Id]> } = {
  environment: {
    name: 'Environment',
    kind: 'condition',
    choices: [
      choice('clear', ENVIRONMENT_NAMES.clear, 'Nothing in the surroundings changes the rules.'),
      choice('minovsky', ENVIRONMENT_NAMES.minovsky, 'Ambushes may fail or stray, and Scout, Panoramic Cockpit and Volley do not work.'),
      choice('bad-weather', ENVIRONMENT_NAMES['bad-weather'], 'Three times a game each player may cancel a hit from a shot, and the shooter keeps that die for a later attack.'),
      choice('debris', ENVIRONMENT_NAMES.debris, 'As each round starts, a die may deal 1 damage to every unit in one half of the table.'),
      choice('atmosphere', ENVIRONMENT_NAMES.atmosphere, 'A unit that enters the band along one edge may be damaged or burn up.'),
      choice('rolled', 'Rolled', 'A die decides the environment as the game is set up.'),
    ],
  },
  time: {
    name: 'Time of day',
    kind: 'condition',
    choices: [
      choice('day', TIME_NAMES.day, 'Units see as far as the terrain lets them.'),
      choice('dawn', TIME_NAMES.dawn, 'For the first four rounds, suits see 24″ and other units 10″.'),
      choice('dusk', TIME_NAMES.dusk, 'After the fourth round, suits see 32″ and other units 18″.'),
      choice('night', TIME_NAMES.night, 'Suits see 24″ and other units 10″.'),
      choice('rolled', 'Rolled', 'A die decides the time of day as the game is set up.'),
    ],
  },
  shootTerrain: {
    name: 'Destructible terrain',
    kind: 'optional-rule',
    choices: [on('Buildings, woods and bridges can be shot down.'), off('Terrain cannot be shot at.')],
  },
  fragileDiscount: {
    name: 'Fragile discount',
    kind: 'optional-rule',
    choices: [on('A unit with 1 or 2 Integrity costs 30% less, weapons aside.'), off('Every unit costs its full price.')],
  },
  overkill: {
    name: 'Overkill',
    kind: 'optional-rule',
    choices: [off('Damage past a unit’s last Integrity is wasted.'), on('Damage past a unit’s last Integrity may blow it up, hitting all that stand near.')],
  },
  penetrationCover: {
    name: 'Penetrate cover',
    kind: 'optional-rule',
    choices: [off('Cover counts in full against every weapon.'), on('Cover counts as one step less against a Penetration weapon.')],
  },
  rearm: {
    name: 'Rearm',
    kind: 'optional-rule',
    choices: [off('A spent weapon stays spent.'), on('A unit that is out of ammunition may Withdraw, and be called back rearmed.')],
  },
  steadyPilots: {
    name: 'Steady pilots',
    kind: 'optional-rule',
    choices: [off('Each pilot’s Health and Mind are rolled in full.'), on('Each pilot’s Health and Mind start within 1 of 4.')],
  },
  abilitiesOptional: {
    name: 'Optional abilities',
    kind: 'optional-rule',
    choices: [off('A unit buys every ability on its profile.'), on('A unit may leave abilities off, and save their cost.')],
  },
  editWeapons: {
    name: 'Edited weapons',
    kind: 'optional-rule',
    choices: [off('A designed unit takes its weapons from the tables.'), on('A designed unit may have weapons whose figures were changed.')],
  },
  microScale: {
    name: 'Micro-scale',
    kind: 'optional-rule',
    choices: [off('Miniatures and distances are full size.'), on('Miniatures are smaller, close combat needs base contact, and distances other than range and movement are halved.')],
  },
  moveMeasure: {
    name: 'Measuring a move',
    kind: 'ruling',
    choices: [
      choice('centre', 'Centre to centre', 'The centre of the base travels no further than the unit’s Move.'),
      choice('front-to-back', 'Front to back', 'Every move gains the width of the unit’s base.'),
    ],
  },
  meleeRange: {
    name: 'Close combat range',
    kind: 'ruling',
    choices: [
      choice('six-inches', 'Within 6″', 'Units fight once their centres are within 6″ or their bases touch.'),
      choice('base-contact', 'Base contact', 'Units fight only once their bases touch.'),
    ],
  },
  smallestPool: {
    name: 'Smallest dice pool',
    kind: 'ruling',
    choices: [
      choice(0, 'No dice', 'Penalties can leave an attack or a defence with nothing to roll.'),
      choice(1, 'One die', 'An attack or a defence keeps one die, whatever the penalties.'),
    ],
  },
  torsoCritical: {
    name: 'Torso critical',
    kind: 'ruling',
    choices: [
      choice('kills', 'Always kills', 'Any critical on a Mobile Armour’s Torso destroys it.'),
      choice('kills-on-six', 'Kills on a 6', 'A critical on a Mobile Armour’s Torso destroys it only on a further 6.'),
    ],
  },
  stalemate: {
    name: 'Stalemate',
    kind: 'ruling',
    choices: [
      on('With no set length, six rounds in which nothing is hurt or scored end the game on points.'),
      off('A game with no set length goes on until it is won.'),
    ],
  },
};

/** The settings that dice may decide, and that `Battle.conditions` then holds. */
export const CONDITIONS = ['time', 'environment'] as const;

const SETTING_IDS = Object.keys(SETTINGS) as SettingId[];

const allChoices = (id: SettingId): Choice[] => SETTINGS[id].choices;

export const choicesIn = (theatre: Theatre, id: SettingId): Choice[] =>
  allChoices(id).filter(({ value }) => !whyOutOfPlace({ environment: 'clear', time: 'day', [id]: value }, theatre));

/** Those that leave something to choose in this theatre. */
export const settingsIn = (theatre: Theatre): SettingId[] =>
  SETTING_IDS.filter((id) => choicesIn(theatre, id).length > 1);

export const choiceOf = (id: SettingId, chosen: Choice['value']): Choice =>
  present(
    allChoices(id).find(({ value }) => value === chosen),
    `a choice of ${id}`,
  );

export const isDefault = (id: SettingId, value: Choice['value']): boolean => allChoices(id)[0]?.value === value;
