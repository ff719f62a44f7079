import { bestBy, range, rankedBy, sum } from '../../../engine/collections';
import { ahead, centreOf, distance, encloses, type Point } from '../../../geometry/measure';
import { FORMS } from '../../../geometry/piece';
import { FEATURES, PIECE_SIZES, type Feature, type PieceSize } from '../themes';
import { drawnOutline } from './drawn-outline';
import { distanceFrom, footprint } from './footprint';
import type { Leg } from './lines';
import type { Section } from './sections';
import { type Laid, type Site } from './site';
import { FINDERS, type District } from './spots';

/** Rolled pieces may take this share of a quarter. */
const ROLLED_SHARE = 0.5;
/** Places with room that are tried for a barrier before it is given up. */
const MOST_REFUSALS = 10;
const DRAWN = ['woods', 'lake', 'pond', 'marsh', 'minefield', 'asteroid-belt', 'debris-field'];

/** Buildings keep near their own size. Land and rock grow with the table. */
function scaled({ site }: District, feature: Feature, scale: number): Feature {
  const isBuilt = feature.piece !== 'woods' && site.kindOf(feature.piece).structure !== null;
  const share = Math.min(scale, isBuilt ? 1.1 : Infinity) * site.whim.between(0.93, 1.07);
  const [width, height, depth] = feature.size;
  // Trees stand as far apart as they are tall, so a small wood needs small trees to look like one.
  const tallest = feature.piece === 'woods' ? Math.max(2.2, depth * share * 0.56) : Infinity;
  const grown = height < 1 ? height : Math.min(tallest, height * Math.min(1.15, Math.sqrt(share)));
  return { ...feature, size: [width * share, grown, depth * share] };
}

/** Lays one of the features, the rarest first. All are tried where they like to be before any is tried elsewhere. */
export function layOneOf(
  district: District,
  features: Feature[],
  scale: number,
  choices = 3,
  allows = (_at: Point) => true,
): Laid | undefined {
  const { site, area } = district;
  const rarity = ({ piece }: Feature) =>
    site.whim.between(0, 1.6) - site.allOf(piece).filter(({ print }) => encloses(area, print.at)).length;
  const sized = rankedBy(features, rarity).map((feature) => scaled(district, feature, scale));
  for (const choice of range(choices)) {
    for (const feature of sized) {
      const kind = site.kindOf(feature.piece);
      const [width, , depth] = feature.size;
      const finders = FINDERS[feature.habit];
      const spots = finders[choice]?.(district, { width, depth, kind }) ?? [];
      let refusals = 0;
      for (const spot of spots) {
        if (
          !allows(spot.at) ||
          !site.hasRoomFor(kind, footprint(spot.at, spot.rotation, width, depth, FORMS[kind.form].plan === 'drum'))
        )
          continue;
        const laid = site.draft(feature, spot);
        if (site.admits(laid)) {
          if (DRAWN.includes(kind.id)) laid.piece.outline = drawnOutline(site.whim);
          return laid;
        }
        if (++refusals === MOST_REFUSALS) break;
      }
    }
  }
  return undefined;
}

/** A town gathers at the middle of the table. A village, farm or base has a stretch of road to itself. */
export function districtOf(site: Site, { area, theme }: Section, hub: Point, trails: Leg[]): District {
  const onRoads = site
    .allOf('road', 'track')
    .flatMap(({ print }) =>
      [-0.4, -0.2, 0, 0.2, 0.4].map((share) => ahead(print.at, print.rotation + 90, share * print.width)),
    )
    .filter((at) => encloses(area, at, -5));
  const appeal = (at: Point) =>
    site.whim.within(4) -
    distance(at, centreOf(area)) / 2 +
    Math.min(6, ...site.zones.map((zone) => distanceFrom(zone, at.x, at.z)));
  return { site, area, trails, heart: theme === 'urban' ? hub : (bestBy(onRoads, appeal) ?? centreOf(area)) };
}

export interface Furnished {
  section: Section;
  district: District;
  scale: number;
  pieces: Record<PieceSize, Laid[]>;
}

export const groundOf = ({ area: { from, to } }: Section): number => (to.x - from.x) * (to.z - from.z);

/** Smaller where the dice have crowded a quarter, and larger on a large table. */
export function scaleFor(section: Section): number {
  const meanArea = (features: Feature[]) =>
    sum(features.map(({ size }) => (size[0] + 1) * (size[2] + 1))) / features.length;
  const wanted = sum(PIECE_SIZES.map((size) => section.counts[size] * meanArea(FEATURES[section.theme][size])));
  return Math.min(Math.sqrt((ROLLED_SHARE * groundOf(section)) / wanted), (groundOf(section) / 700) ** 0.3);
}

/** Large pieces go down first all over the table, so that small ones never take their room. False if one finds none. */
export function layRolled(quarters: Furnished[]): boolean {
  for (const size of PIECE_SIZES) {
    for (const turn of range(Math.max(...quarters.map(({ section }) => section.counts[size])))) {
      for (const { section, district, scale, pieces } of quarters.filter(
        (quarter) => turn < quarter.section.counts[size],
      )) {
        const features = FEATURES[section.theme][size];
        const laid =
          layOneOf(district, features, scale, 2) ??
          layOneOf(district, features, scale * 0.85) ??
          layOneOf(district, features, scale * 0.7);
        if (!laid) return false;
        pieces[size].push(laid);
      }
    }
  }
  return true;
}
