import { bestBy, cachedByIdentity } from '../../engine/collections';
import { present } from '../../engine/present';
import { distance, nearestIn, type Point, type Rectangle, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { distanceAtScale } from '../scale';
import type { Terms } from '../terms';
import { bodyOf } from '../units';

export const DEPTH = 18;

interface Edge {
  band: Rectangle;
  /** The heading that leads straight out of it. */
  away: number;
}

const sharedArea = (a: Rectangle, b: Rectangle) =>
  Math.max(0, Math.min(a.to.x, b.to.x) - Math.max(a.from.x, b.from.x)) *
  Math.max(0, Math.min(a.to.z, b.to.z) - Math.max(a.from.z, b.from.z));

/** r.atmosphere: the edge that takes least from the zone that it takes most from. */
const edgeOf = cachedByIdentity((terms: Terms): Edge => {
  const { width, depth } = terms.field;
  const deep = distanceAtScale(terms, DEPTH);
  const edge = (x1: number, z1: number, x2: number, z2: number, away: number) => ({
    band: { from: { x: x1, z: z1 }, to: { x: x2, z: z2 } },
    away,
  });
  const edges = [
    edge(0, 0, deep, depth, 90),
    edge(width - deep, 0, width, depth, 270),
    edge(0, 0, width, deep, 0),
    edge(0, depth - deep, width, depth, 180),
  ];
  const worstLoss = ({ band }: Edge) =>
    Math.max(...terms.forces.map(({ zone }) => sharedArea(band, zone) / sharedArea(zone, zone)));
  return present(
    bestBy(edges, (each) => -worstLoss(each)),
    'an edge',
  );
});

export const atmosphereBand = ({ terms, conditions }: Pick<Battle, 'terms' | 'conditions'>): Rectangle | null =>
  conditions.environment === 'atmosphere' ? edgeOf(terms).band : null;

export const awayFromAtmosphere = ({ terms }: Battle): number => edgeOf(terms).away;

/** Whether any of a unit's base would be in the band. */
export function inAtmosphere(battle: Battle, unit: Unit, at: Point): boolean {
  const band = atmosphereBand(battle);
  return band !== null && !within(bodyOf(battle, unit).radius, distance(at, nearestIn(band, at)));
}
