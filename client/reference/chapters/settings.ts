import { choicesIn, CONDITIONS, type SettingKind, SETTINGS, THEATRE_NAMES } from '#shared/skirmish/setup/settings';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { OBJECTIVE_RADIUS } from '#shared/skirmish/victory/standing';
import type { Chapter, Entry } from '../book';
import { described, factLine } from './writing';

export const gameTypes: Chapter = {
  title: 'Game types',
  entries: [
    {
      title: 'Winning',
      aliases: ['victory', 'score', 'game end'],
      body: [
        'In every game type, a player with no unit on the field as a turn ends is out. Swarms and reserves do not count. Team-mates share a score, and win or lose together.',
        'A unit that is destroyed or flees scores its whole cost for the enemy. One that Withdraws scores nothing.',
        `A unit counts towards an objective if any of its base is within ${OBJECTIVE_RADIUS}″, unless it is Routed or at High Altitude. It counts towards the quarter that its centre is in.`,
      ],
      see: ['Stalemate'],
    },
    ...Object.values(GAME_TYPES).map((type) => ({ ...described(type), facts: `Compares ${type.measure}` })),
  ],
};

const THEATRES = Object.keys(THEATRE_NAMES) as (keyof typeof THEATRE_NAMES)[];

export const conditions: Chapter = {
  title: 'Conditions',
  entries: CONDITIONS.flatMap((id) =>
    SETTINGS[id].choices
      .filter(({ value }) => value !== 'rolled')
      .map((choice): Entry => {
        const where = THEATRES.filter((theatre) => choicesIn(theatre, id).includes(choice));
        return {
          title: choice.name,
          facts: factLine(SETTINGS[id].name, where.map((theatre) => THEATRE_NAMES[theatre]).join(', ')),
          body: [choice.means],
        };
      }),
  ),
};

const settingsOf = (kind: SettingKind): Entry[] =>
  Object.values(SETTINGS)
    .filter((setting) => setting.kind === kind)
    .map(({ name, choices }) => ({
      title: name,
      body: choices.map((choice, place) => `${choice.name}${place === 0 ? ' (the default)' : ''}: ${choice.means}`),
    }));

export const optionalRules: Chapter = {
  title: 'Optional rules',
  entries: [...settingsOf('optional-rule'), ...settingsOf('ruling')],
};
