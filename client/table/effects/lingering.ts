import { range } from '#shared/engine/collections';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { burning } from '#shared/skirmish/damage/fire';
import { suitHeight } from '#shared/skirmish/scale';
import { bodyOf, inSpace, isFielded } from '#shared/skirmish/units';
import { restOf, stanceOf } from '../motion';
import { outFrom } from '../overlays/drawing';
import { light, raised, resized, scattered, smoke, type Spark } from './spark';
import type { Point3 } from '#shared/geometry/measure';

const plume = (foot: Point3, height: number): Spark[] =>
  range(12).map((puff) => {
    const blown = { ...foot, x: foot.x - puff * puff * height * 0.002 };
    return smoke(
      scattered(blown, puff, height * 0.06, height * (0.2 + puff * 0.06)),
      0.3 + puff * 0.035,
      0.3 - puff * 0.022,
    );
  });

/** Squads and swarms leave nothing to burn, and there is no smoke in space. */
function overWreck(battle: Battle, unit: Unit): Spark[] {
  const [height, rest, { shape }] = [suitHeight(battle.terms), restOf(battle, unit), bodyOf(battle, unit)];
  if (shape === 'cluster') return [];
  return [light(raised(rest, height * 0.16), 0.4, '#ff6a1c', 0.7), ...(inSpace(battle) ? [] : plume(rest, height))];
}

/** Tongues of flame all round it, so that some show from any side. */
function ablaze(battle: Battle, unit: Unit): Spark[] {
  const [suit, pose, { radius, height }] = [suitHeight(battle.terms), stanceOf(unit), bodyOf(battle, unit)];
  const tongues = range(7).flatMap((tongue) => {
    const root = outFrom(raised(pose, height * (0.3 + ((tongue * 0.38) % 0.5))), tongue * 51, radius * 0.45);
    return range(7).flatMap((step) => {
      const at = scattered(root, tongue * 7 + step, suit * 0.015, step * suit * 0.035);
      return [
        { ...light(at, 0.26 - step * 0.028, '#ff5a14', 0.9), glow: 0.2 },
        light(at, 0.15 - step * 0.02, '#ffe066', 0.8),
      ];
    });
  });
  return [...plume(raised(pose, height * 0.8), suit), ...resized(tongues, Math.max(0.8, height / suit))];
}

/** Fire and smoke that hang still, since a table at rest draws no frames. */
export const lingering = (battle: Battle): Spark[] =>
  battle.units.flatMap((unit) => {
    if (unit.status === 'destroyed') return overWreck(battle, unit);
    return isFielded(unit) && unit.effects.some(({ id }) => id === burning.id) ? ablaze(battle, unit) : [];
  });
