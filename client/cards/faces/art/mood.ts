import { Chance } from '#models/scenery/chance';
import { mix } from '../colours';
import type { Point } from '../pen';
import type { Art, Setting } from './art';

/** The light of a picture, which its backdrop and its miniature share. */
export interface Mood {
  zenith: string;
  sky: string;
  haze: string;
  light: string;
  sun: Point;
  dark: boolean;
}

const hour = (zenith: string, sky: string, haze: string, light: string, dark = false) => ({
  zenith,
  sky,
  haze,
  light,
  dark,
});

const NOON = hour('#1c56a8', '#5c9fdc', '#d3e9f2', '#fffbe8');
const GOLD = hour('#2b4a7c', '#d6955c', '#ffdf9e', '#fff0c2');
const SUNSET = hour('#2a1f55', '#c2496a', '#ffb066', '#ffd9a0');
const DAWN = hour('#27407e', '#8d86c4', '#ffcdb4', '#ffeedd');
const STORM = hour('#12232e', '#3b6670', '#b4d6c4', '#e4fff0');
const NIGHT = hour('#060c24', '#173a74', '#4f96c0', '#c4eaff', true);
const FIRE = hour('#1a0c14', '#7a2420', '#f58a36', '#ffc070', true);
const VOIDS = [
  hour('#040614', '#1b2f78', '#4aa8f0', '#bfe6ff', true),
  hour('#0a0518', '#51237c', '#e06ab4', '#ffd0ec', true),
  hour('#02100f', '#0f5560', '#4fd8bc', '#d2fff0', true),
  hour('#10060a', '#6b2530', '#f0934a', '#ffe0b0', true),
] as const;

const HOURS: Record<Setting, readonly [typeof NOON, ...(typeof NOON)[]]> = {
  space: VOIDS,
  moon: VOIDS,
  sea: [NOON, GOLD, SUNSET, STORM, DAWN, NIGHT],
  sand: [NOON, GOLD, GOLD, SUNSET],
  city: [SUNSET, NIGHT, FIRE, DAWN, STORM],
  forest: [GOLD, STORM, DAWN, NOON, FIRE],
  peaks: [NOON, DAWN, NIGHT, SUNSET],
};

export function moodOf({ seed, setting, tint }: Art): Mood {
  const chance = new Chance(`mood ${seed}`);
  const picked = chance.pick(HOURS[setting]);
  const sun: Point = [250 + chance.pick([-1, 1]) * chance.between(110, 180), chance.between(120, 200)];
  return { ...picked, sky: mix(picked.sky, tint, 0.12), sun };
}
