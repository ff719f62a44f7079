import { unique } from '../../engine/collections';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Scenario } from '../../formats/scenario';
import { centreOf, type Rectangle, snap, within } from '../../geometry/measure';
import { sightLine } from '../../geometry/sight';
import type { Body } from '../../geometry/silhouette';
import { percent } from '../figures';
import { baseRadius, suitHeight } from '../scale';
import type { Field, Terms } from '../terms';
import { areaOfQuarter, oppositeQuarter, quarterAt } from '../victory/quarters';

const LARGEST_ZONE = 0.25;

/** setup.zones */
function zoneOf(field: Field, [[x1, z1], [x2, z2]]: Scenario['sides'][number]['zone']): Rectangle | Refusal {
  const from = { x: Math.min(x1, x2), z: Math.min(z1, z2) };
  const to = { x: Math.max(x1, x2), z: Math.max(z1, z2) };
  if (to.x > field.width || to.z > field.depth) {
    return refuse(`A deployment zone reaches ${to.x}, ${to.z}, off a table of ${field.width} by ${field.depth}.`);
  }
  const [area, most] = [(to.x - from.x) * (to.z - from.z), field.width * field.depth * LARGEST_ZONE];
  if (within(area, most)) return { from, to };
  return refuse(
    `A deployment zone covers ${snap(area)} square inches; the limit is ${percent(LARGEST_ZONE)} of the table, ${snap(most)}.`,
  );
}

const overlap = (a: Rectangle, b: Rectangle) =>
  a.from.x < b.to.x && b.from.x < a.to.x && a.from.z < b.to.z && b.from.z < a.to.z;

export function zonesOf(field: Field, { sides, gameType }: Scenario): Rectangle[] | Refusal {
  const zones = allOrRefusal(sides.map(({ zone }) => zoneOf(field, zone)));
  if (isRefusal(zones)) return zones;
  // victory.territory
  if (gameType === 'territory') {
    const homes = zones.map((zone) => quarterAt(field, centreOf(zone)));
    const quarters = homes.length === 2 && homes[0] ? [homes[0], oppositeQuarter(homes[0])] : homes;
    if (unique(quarters).length < quarters.length)
      return refuse('Territory needs a quarter of the table for each side to deploy in.');
    return quarters.map((quarter) => areaOfQuarter(field, quarter));
  }
  const clash = zones.some((zone, index) => zones.slice(0, index).some((other) => overlap(zone, other)));
  return clash ? refuse('The deployment zones overlap; each side needs ground of its own.') : zones;
}

/** A suit at each corner of a zone, at the middle of each side, and in the centre. */
function suitsAround({ from, to }: Rectangle, scale: Pick<Terms, 'options'>): Body[] {
  const [radius, height] = [baseRadius(scale), suitHeight(scale)];
  const thirds = (low: number, high: number) => [low + radius, (low + high) / 2, high - radius];
  return thirds(from.x, to.x).flatMap((x) =>
    thirds(from.z, to.z).map((z): Body => ({ pose: { x, y: 0, z, facing: 0 }, radius, height, shape: 'suit' })),
  );
}

/** victory.battle-royale */
export function whyInSight({ field, forces, options }: Terms): Refusal | undefined {
  const suits = forces.map(({ zone }) => suitsAround(zone, { options }));
  const sees = (looker: Body, target: Body) =>
    sightLine(looker, target, { pieces: field.pieces, others: [] }).hidden < 1;
  for (const [first, lookers] of suits.entries()) {
    const second = suits.findIndex(
      (targets, other) => other !== first && lookers.some((looker) => targets.some((target) => sees(looker, target))),
    );
    if (second >= 0)
      return refuse(
        `In Battle Royale no zone may be seen from another, but zone ${second + 1} can be from zone ${first + 1}.`,
      );
  }
  return undefined;
}
