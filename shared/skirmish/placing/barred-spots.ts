import { cachedByIdentity } from '../../engine/collections';
import { isRefusal } from '../../engine/refusal';
import { GRAIN, type Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { anySays } from '../hooks/ask';
import { footingOnTerrain, groundFor } from '../movement/footing';
import type { Field } from '../terms';
import { standingField } from '../terrain/standing';
import { bodyOf } from '../units';

const spotsTriedOn = cachedByIdentity<Field, Map<string, Map<number, boolean>>>(() => new Map());

/**
 * Tells where terrain alone leaves no footing for a unit that cannot fly. Units that stand alike share the answers,
 * or a whole army would search a crowded table afresh for each of its bases.
 */
export function barredSpots(battle: Battle, unit: Unit): (at: Point) => boolean {
  if (anySays(battle, unit, 'flies', {})) return () => false;
  const field = standingField(battle);
  const { radius, height, pose } = bodyOf(battle, unit);
  const closed = field.pieces.map((piece) => Number(groundFor(battle, unit, piece) === 'sheer')).join('');
  const stance = `${radius} ${height} ${pose.y} ${anySays(battle, unit, 'keepsToWater', {})} ${closed}`;
  const tried = spotsTriedOn(field).get(stance) ?? new Map<number, boolean>();
  spotsTriedOn(field).set(stance, tried);

  return (at) => {
    const spot = Math.round(at.x / GRAIN) * 1e6 + Math.round(at.z / GRAIN);
    const isBarred = tried.get(spot) ?? isRefusal(footingOnTerrain(battle, unit, at));
    tried.set(spot, isBarred);
    return isBarred;
  };
}
