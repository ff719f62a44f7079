import type { Scenario } from '../../formats/scenario';
import { centreOf, type Rectangle, snap, within } from '../../geometry/measure';
import { isInView } from '../../geometry/sight';
import type { Body } from '../../geometry/silhouette';
import { percent, spot } from '../figures';
import { groundHeight } from '../movement/levels';
import { baseRadius, suitHeight } from '../scale';
import type { Field, Terms } from '../terms';
import { areaOfQuarter, oppositeQuarter, quarterAt } from '../victory/quarters';
import { zoneAsDrawn } from './drawn-zone';
import type { Fault } from './fault';

const LARGEST_ZONE = 0.25;

/** victory.territory: each side deploys in a whole quarter. */
export function zonesOf(field: Pick<Field, 'width' | 'depth'>, { sides, gameType }: Scenario): Rectangle[] {
  const zones = sides.map(zoneAsDrawn);
  if (gameType !== 'territory') return zones;
  const homes = zones.map((zone) => quarterAt(field, centreOf(zone)));
  const quarters = homes.length === 2 && homes[0] ? [homes[0], oppositeQuarter(homes[0])] : homes;
  return quarters.map((quarter) => areaOfQuarter(field, quarter));
}

/** setup.zones */
function misfit({ width, depth }: Field, { from, to }: Rectangle): string | undefined {
  if (to.x > width || to.z > depth) return `reaches ${to.x}, ${to.z}, off a table of ${width} by ${depth}`;
  const [area, most] = [(to.x - from.x) * (to.z - from.z), width * depth * LARGEST_ZONE];
  if (within(area, most)) return undefined;
  return `covers ${snap(area)} square inches; the limit is ${percent(LARGEST_ZONE)} of the table, ${snap(most)}`;
}

function commonTo(a: Rectangle, b: Rectangle): Rectangle | undefined {
  const from = { x: Math.max(a.from.x, b.from.x), z: Math.max(a.from.z, b.from.z) };
  const to = { x: Math.min(a.to.x, b.to.x), z: Math.min(a.to.z, b.to.z) };
  return from.x < to.x && from.z < to.z ? { from, to } : undefined;
}

const pairsOf = <T>(items: T[]) =>
  items.flatMap((later, second) => items.slice(0, second).map((earlier, first) => ({ earlier, later, first, second })));

export function zoneFaults(field: Field, scenario: Scenario): Fault[] {
  const misfits = scenario.sides.map(zoneAsDrawn).flatMap((zone, side) => {
    const why = misfit(field, zone);
    return why ? { refused: `Zone ${side + 1} ${why}.`, side } : [];
  });
  const clashes = pairsOf(zonesOf(field, scenario)).flatMap(({ earlier, later, first, second }) => {
    const [common, both] = [commonTo(earlier, later), `${first + 1} and ${second + 1}`];
    if (!common) return [];
    const at = centreOf(common);
    const refused =
      scenario.gameType === 'territory'
        ? `Territory needs a quarter of the table for each side to deploy in, but zones ${both} share one.`
        : `Zones ${both} overlap around ${spot(at)}; each side needs ground of its own.`;
    return { refused, side: second, at };
  });
  return [...misfits, ...clashes];
}

/** A suit at each corner of a zone, at the middle of each side, and in the centre. */
function suitsAround({ from, to }: Rectangle, terms: Pick<Terms, 'field' | 'options'>): Body[] {
  const [radius, height] = [baseRadius(terms), suitHeight(terms)];
  const thirds = (low: number, high: number) => [low + radius, (low + high) / 2, high - radius];
  return thirds(from.x, to.x).flatMap((x) =>
    thirds(from.z, to.z).map((z): Body => {
      const y = groundHeight(terms.field, { x, z });
      return { pose: { x, y, z, facing: 0 }, radius, height, shape: 'suit' };
    }),
  );
}

/** victory.battle-royale: one fault for each pair of zones. */
export function sightFaults(zones: Rectangle[], terms: Pick<Terms, 'field' | 'options'>): Fault[] {
  const surroundings = { pieces: terms.field.pieces, others: [] };
  function sighted(lookers: Body[], own: number, targets: Body[], side: number): Fault | undefined {
    for (const looker of lookers) {
      const target = targets.find((each) => isInView(looker, each, surroundings));
      if (!target) continue;
      const rule = `In Battle Royale no zone may be seen from another, but zone ${side + 1} can be from zone ${own + 1}`;
      const at = { x: snap(target.pose.x), z: snap(target.pose.z) };
      return { refused: `${rule}: a suit at ${spot(looker.pose)} sees one at ${spot(at)}.`, side, at };
    }
    return undefined;
  }
  return pairsOf(zones.map((zone) => suitsAround(zone, terms))).flatMap(
    ({ earlier, later, first, second }) =>
      sighted(earlier, first, later, second) ?? sighted(later, second, earlier, first) ?? [],
  );
}
