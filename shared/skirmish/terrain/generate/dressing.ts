import { range, sum } from '../../../engine/collections';
import { encloses, type Point } from '../../../geometry/measure';
import { FEATURES, type SectionTheme } from '../themes';
import { Cover } from './cover';
import { areaOf } from './footprint';
import { groundOf, layOneOf, type Furnished } from './furnish';
import type { Site } from './site';

/** The most cover that one side may have, as a multiple of the least. */
const FAIR = 1.3;
/** Past this, a table is laid again. */
export const TOLERABLE = 1.5;
/** How much of a quarter dressing fills it up to. */
const DRESSED_SHARE: Record<SectionTheme, number> = {
  military: 0.24,
  wilderness: 0.32,
  urban: 0.3,
  plains: 0.34,
  wrecks: 0.16,
  rocks: 0.16,
};
const [MOST_ROUNDS, MOST_COVER] = [24, 24];

function isBare({ section, district: { site, area } }: Furnished): boolean {
  const pieces = site.laid.filter(({ print, berth }) => berth === undefined && encloses(area, print.at));
  return sum(pieces.map(({ print }) => areaOf(print))) < DRESSED_SHARE[section.theme] * groundOf(section);
}

const biasOf = (shares: number[]) => Math.max(...shares) / Math.min(...shares);

/** The dice may favour one side, so the others gain cover. */
function evenOut(site: Site, quarters: Furnished[], cover: Cover): void {
  for (
    let left = MOST_COVER, shares = cover.shares();
    left > 0 && biasOf(shares) > FAIR;
    left--, shares = cover.shares()
  ) {
    const poorest = shares.indexOf(Math.min(...shares));
    const isWanted = (at: Point) => cover.sideAt(at) === poorest;
    const gains = (shrink: number) =>
      site.whim
        .shuffled(quarters)
        .some(({ section, district, scale }) =>
          layOneOf(district, FEATURES[section.theme].cover, scale * shrink, 2, isWanted),
        );
    if (![1, 0.75, 0.55].some(gains)) return;
  }
}

/** Fills out bare quarters, and evens out the sides. Gives the most cover as a multiple of the least. */
export function dress(site: Site, quarters: Furnished[]): number {
  const cover = new Cover(site);
  const finished = new Set<Furnished>();
  for (const round of range(MOST_ROUNDS)) {
    for (const quarter of quarters.filter((each) => !finished.has(each) && isBare(each))) {
      const shares = cover.shares();
      const isWanted = (at: Point) => (shares[cover.sideAt(at)] ?? 0) <= Math.min(...shares) * FAIR;
      const { section, district, scale } = quarter;
      // Held back for being ahead, it gets a few more chances while the other sides catch up.
      const hasGained = layOneOf(district, FEATURES[section.theme].dressing, scale, 1, isWanted);
      if (!hasGained && (biasOf(shares) <= FAIR || round > 3)) finished.add(quarter);
    }
  }
  evenOut(site, quarters, cover);
  return biasOf(cover.shares());
}
