import { type Refusal, refuse } from '../../engine/refusal';
import type { Theatre } from '../../formats/map';
import type { Environment, Options, TimeOfDay } from '../../formats/scenario';
import type { Battle, Conditions } from '../battle';

export const ENVIRONMENT_NAMES: Record<Environment, string> = {
  clear: 'Clear',
  minovsky: 'Dense Minovsky Particles',
  'bad-weather': 'Bad Weather',
  debris: 'Debris Showers',
  atmosphere: 'Atmosphere Interface',
};

export const TIME_NAMES: Record<TimeOfDay, string> = { dawn: 'Dawn', day: 'Day', dusk: 'Dusk', night: 'Night' };

/** What can be met in a theatre, in the order of its table: on 1-2, 3-4 and 5-6. */
export const environmentsIn = (theatre: Theatre): Environment[] =>
  theatre === 'space' ? ['debris', 'atmosphere', 'clear'] : ['minovsky', 'bad-weather', 'clear'];

export const isJammed = ({ conditions }: Battle): boolean => conditions.environment === 'minovsky';

const TWILIGHT_ROUNDS = 4;
const [DARK, DIM] = [
  { suits: 24, others: 10 },
  { suits: 32, others: 18 },
];

/** r.night: how far the light lets a unit see just now. Null by day. */
export function sightLimits({
  conditions: { time },
  round,
}: Pick<Battle, 'conditions' | 'round'>): { suits: number; others: number } | null {
  const early = round <= TWILIGHT_ROUNDS;
  if (time === 'night' || (time === 'dawn' && early)) return DARK;
  return time === 'dusk' && !early ? DIM : null;
}

/** env.time-planetside, space.general */
export function whyOutOfPlace(
  { environment, time }: Pick<Options, keyof Conditions>,
  theatre: Theatre,
): Refusal | undefined {
  if (environment !== 'rolled' && !environmentsIn(theatre).includes(environment)) {
    return refuse(
      `${ENVIRONMENT_NAMES[environment]} ${theatre === 'space' ? 'cannot be met' : 'can be met only'} in space.`,
    );
  }
  return time === 'day' || theatre === 'planet' ? undefined : refuse('There is a time of day only on a planet.');
}
