import type { ShieldSize } from '../../formats/profile';
import type { Pool } from './attack';

export const SHIELDS: Record<ShieldSize, Pool & { name: string; integrity: number; points: number }> = {
  light: { name: 'Light', dice: 1, on: 6, integrity: 2, points: 20 },
  medium: { name: 'Medium', dice: 2, on: 5, integrity: 3, points: 40 },
  heavy: { name: 'Heavy', dice: 3, on: 4, integrity: 4, points: 60 },
  'super-heavy': { name: 'Super-Heavy', dice: 4, on: 3, integrity: 5, points: 80 },
};

/** From level 1, Light, to level 4, Super-Heavy (r.energy). */
export const energyShieldAt = (level: number): Pool => ({ dice: level, on: Math.max(4, 7 - level) });

/** What the check against Penetration must roll. */
export const SHIELD_CHECK = 4;
