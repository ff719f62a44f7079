import type { Battle } from '#shared/skirmish/battle';
import { sightLimits } from '#shared/skirmish/conditions/conditions';

export interface Mood {
  key: [colour: string, intensity: number];
  /** Where the key light stands, in table radii from the middle. */
  from: [x: number, y: number, z: number];
  fill: [sky: string, ground: string, intensity: number];
  /** Light on the miniatures alone, which keeps dark paint apart from a dark mat. */
  lift: number;
  /** How brightly windows and street lamps shine. */
  lamps: number;
}

// prettier-ignore
export const MOODS = {
  day: { key: ['#fff0d8', 3], from: [1.05, 1.3, -0.12], fill: ['#dfeaff', '#6b5d4a', 1.15], lift: 0, lamps: 0 },
  dawn: { key: ['#ffcdb4', 3], from: [1.55, 0.6, -0.3], fill: ['#a9b8f5', '#6b5560', 1.25], lift: 0.22, lamps: 0.45 },
  evening: { key: ['#ffcd96', 3.7], from: [-1.5, 0.8, 0.2], fill: ['#b4c0ec', '#54484a', 1.25], lift: 0.1, lamps: 0 },
  dusk: { key: ['#ffa878', 2.5], from: [-1.55, 0.55, 0.2], fill: ['#9aa0e0', '#6a5866', 1.6], lift: 0.28, lamps: 0.75 },
  night: { key: ['#a4bcff', 1.15], from: [-0.8, 1.4, -0.5], fill: ['#7890d4', '#58628a', 1.15], lift: 0.5, lamps: 1 },
  space: { key: ['#fffaf0', 3.8], from: [1.2, 1.15, -0.35], fill: ['#8fa0cc', '#4f86d8', 1.15], lift: 0.25, lamps: 1 },
} satisfies Record<string, Mood>;

export type Hour = keyof typeof MOODS;

/** Dawn lifts and dusk falls as the battle goes on, and the light changes when Sight does. */
export function hourOf(battle: Battle): Hour {
  if (battle.terms.field.theatre === 'space') return 'space';
  const { time } = battle.conditions;
  if (sightLimits(battle)) return time;
  return time === 'dusk' ? 'evening' : 'day';
}

/** Cloud takes most of the key light, and gives some of it back from the whole sky. */
export const overcast = ({ key, fill, ...rest }: Mood): Mood => ({
  ...rest,
  key: [key[0], key[1] * 0.3],
  fill: [fill[0], fill[1], fill[2] * 1.35],
  lift: Math.max(rest.lift, 0.18),
  lamps: Math.max(rest.lamps, 0.3),
});

/** For a player whose screen or eyes need more light. It leaves the day as it is. */
export const brightened = ({ fill, ...rest }: Mood): Mood => ({
  ...rest,
  fill: [fill[0], fill[1], fill[2] * (1 + 2.2 * rest.lamps)],
});
