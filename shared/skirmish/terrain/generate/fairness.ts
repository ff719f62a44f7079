import { bestBy, range, sum } from '../../../engine/collections';
import type { Point } from '../../../geometry/measure';
import { FORMS } from '../../../geometry/piece';
import { FEATURES } from '../themes';
import { areaOf, distanceFrom } from './footprint';
import { layOneOf, type Furnished } from './furnish';
import type { Site } from './site';

/** The most cover that one side may have, as a multiple of the least. */
export const FAIR = 1.3;
const MOST_ADDED = 30;

function sideAt({ zones }: Site, { x, z }: Point): number {
  return bestBy(range(zones.length), (side) => -(zones[side] ? distanceFrom(zones[side], x, z) : Infinity)) ?? 0;
}

function coverBySide(site: Site): number[] {
  const cover = site.laid.filter(({ kind }) => kind.conceals || FORMS[kind.form].role !== 'surface');
  return site.zones.map((_, side) =>
    sum(cover.filter(({ print }) => sideAt(site, print.at) === side).map(({ print }) => areaOf(print))),
  );
}

/** The dice may favour one side, so the others gain cover. Gives the most cover as a multiple of the least. */
export function evenOutCover(site: Site, quarters: Furnished[]): number {
  for (let added = 0; ; added++) {
    const cover = coverBySide(site);
    const [poorest, ratio] = [cover.indexOf(Math.min(...cover)), Math.max(...cover) / Math.min(...cover)];
    const gains = (shrink: number) =>
      site.whim
        .shuffled(quarters)
        .some(({ section, district, scale }) =>
          layOneOf(district, FEATURES[section.theme].cover, scale * shrink, 2, (at) => sideAt(site, at) === poorest),
        );
    if (ratio <= FAIR || added === MOST_ADDED || ![1, 0.7].some(gains)) return ratio;
  }
}
