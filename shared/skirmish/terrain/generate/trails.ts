import { range } from '../../../engine/collections';
import { ahead, bearing, centreOf, distance, type Point } from '../../../geometry/measure';
import { legsOf, type Leg } from './lines';
import type { Section } from './sections';
import type { Whim } from './whim';

const LEGS = 24;

/** In space, two bowed trails that between them pass through every quarter. Rocks and wrecks gather along them. */
export function planTrails(sections: Section[], whim: Whim): Leg[] {
  const middles = sections.map(({ area }) => centreOf(area));
  const [centre = { x: 0, z: 0 }] = sections.map(({ area }) => area.to);
  const pull = whim.between(0.1, 0.35);
  const drawnIn = ({ x, z }: Point) => ({ x: x + whim.within(6), z: z + (centre.z - z) * pull + whim.within(3) });
  const pairs = whim.happens(0.5)
    ? [
        [0, 3],
        [2, 1],
      ]
    : [
        [0, 1],
        [2, 3],
      ];
  return pairs.flatMap((pair) => {
    const [from = centre, to = centre] = pair.map((quarter) => drawnIn(middles[quarter] ?? centre));
    const [heading, length, bow] = [bearing(from, to), distance(from, to), whim.sign() * whim.between(0.2, 0.45)];
    const corners = range(LEGS + 1).map((corner) => {
      const share = (corner / LEGS) * 2.2 - 0.6;
      return ahead(ahead(from, heading, share * length), heading + 90, bow * length * share * (1 - share) * 0.6);
    });
    return legsOf(corners);
  });
}
