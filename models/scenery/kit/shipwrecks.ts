import { range } from '#shared/engine/collections';
import { blend, shade, type Paint, type Vec } from '../paint';
import { across, divide, scatter } from '../plan';
import type { Sculpt } from '../sculpt';
import { GLOOM } from './openings';
import { eavesOf } from './pitched-roof';
import type { Model, Site } from './site';
import { LAYER, type Wall } from './walls';

const LIVERIES = [
  { plate: '#5f8062', stripe: '#c9b04a' },
  { plate: '#a4a9b4', stripe: '#b0432f' },
  { plate: '#93645a', stripe: '#d8d2c0' },
] as const;
type Livery = (typeof LIVERIES)[number];
const FRAMES = '#565b63';
const SOOT = '#1d1c1e';
const EMBER = '#ff6a1e';

/** One long face of the hull. Plates are missing where it was hit, and more of them towards the break, at +x. */
function plating({ sculpt, length, chance }: Wall, rise: number, { plate, stripe }: Livery, broken: number): void {
  const seed = chance.between(0, 99);
  const harm = (x: number, y: number) =>
    chance.blotch(seed + x * 0.55, y * 0.7) * 0.8 + Math.max(0, (x * broken) / length) ** 2 * 2.6;
  sculpt.panel([0, 0, 0, length, rise], SOOT);
  for (const strake of divide(0, rise, 0.62)) {
    for (const { middle, length: long, from } of across(length, strake.index % 2 ? 1.1 : 0.8)) {
      if (harm(middle, strake.middle) > 0.74) {
        sculpt.box([from + 0.05, strake.from, 0.03], [0.1, strake.length, 0.07], FRAMES);
        sculpt.panel([middle, strake.from, LAYER, long, 0.07], FRAMES);
        if (chance.happens(0.2)) sculpt.lit(EMBER).panel([middle, strake.middle, LAYER, long * 0.5, 0.08], EMBER);
        continue;
      }
      const clean = shade(strake.index === 1 ? stripe : plate, chance.between(0.85, 1.12));
      const paint: Paint = ([x, y]) => blend(clean, SOOT, (harm(x, y) - 0.52) * 3);
      sculpt.box([middle, strake.from, 0], [long - 0.04, strake.length - 0.04, chance.pick([0.08, 0.08, 0.2])], paint);
      if (strake.index !== 2) continue;
      const ports = chance.happens(0.3) ? sculpt.lit('#9fdcff') : sculpt;
      for (const port of across(long * 0.8, 0.25))
        ports.panel([middle + port.middle, strake.middle, 0.1 + LAYER, 0.13, 0.09], GLOOM);
    }
  }
}

/** It lies along the slope of the deck, as it hides nothing by the rules. */
function turret(spot: Sculpt, { plate }: Livery): void {
  // prettier-ignore
  spot.lathe(8, [[0.62, 0], [0.56, 0.26], [0.36, 0.38]], shade(plate, 0.8), shade(plate, 1.2));
  for (const z of [-0.2, 0.2]) spot.box([1, 0.16, z], [1.3, 0.11, 0.11], FRAMES, '#8a9099');
}

function engines(stern: Sculpt, breadth: number, eaves: number): void {
  for (const bell of across(breadth * 0.94, eaves * 0.7)) {
    const radius = Math.min(bell.length, eaves) * 0.47;
    const nozzle = stern.moved([bell.middle, eaves * 0.5, 0]).tilted(90, 0);
    // prettier-ignore
    nozzle.lathe(12, [[radius * 0.55, 0], [radius * 0.8, 0.3], [radius, 0.9], [radius * 0.88, 0.9], [radius * 0.4, 0.2]], '#7d828b', GLOOM);
  }
}

/** The decks stand open where the ship broke. */
function tornEnd(end: Sculpt, { depth, chance }: Site, eaves: number, { plate }: Livery): void {
  for (const deck of divide(0, eaves, 0.65)) {
    for (const room of across(depth * 0.96, 0.7)) {
      const reach = chance.between(0.1, 0.9);
      end.box([room.middle, deck.to - 0.08, reach / 2], [room.length, 0.08, reach], FRAMES, shade(plate, 0.5));
      end.box([room.from, deck.from, reach / 3], [0.07, deck.length, reach / 1.5], FRAMES);
      if (chance.happens(0.2))
        end.lit(EMBER).panel([room.middle, deck.from + 0.1, LAYER, room.length * 0.5, 0.2], EMBER);
    }
  }
}

/** The after part of a warship. Its keel hangs under the plane of the table. */
export const shipwreck: Model = (site) => {
  const { sculpt, width, height, depth, chance } = site;
  const [livery, eaves] = [chance.pick(LIVERIES), eavesOf(site)];
  const length = Math.max(width / 2, width - 1.1);
  const keel = height * 0.3;
  for (const [turn, broken] of [
    [0, 1],
    [180, -1],
  ] as const) {
    const side = sculpt.moved([0, 0, 0], turn);
    const face = (frame: Sculpt, rise: number) =>
      plating({ sculpt: frame, length, side: 'front', chance }, rise, livery, broken);
    const lean = (rise: number) => (Math.atan2(depth / 2, rise) * 180) / Math.PI;
    const slope = Math.hypot(depth / 2, height - eaves);
    const deck = side.moved([0, eaves, depth / 2]).tilted(-lean(height - eaves), 0);
    face(side.moved([0, 0, depth / 2]), eaves);
    face(deck, slope);
    face(side.moved([0, -keel, 0]).tilted(lean(keel), 0), Math.hypot(depth / 2, keel));
    for (const mount of across(length * 0.7, 3.6))
      turret(
        deck
          .moved([mount.middle, slope * 0.45, 0])
          .tilted(90, 0)
          .moved([0, 0, 0], turn + chance.within(18)),
        livery,
      );

    const end = sculpt.moved([(broken * length) / 2, 0, 0], broken * 90);
    // prettier-ignore
    const section: Vec[] = [[0, -keel, 0], [depth / 2, 0, 0], [depth / 2, eaves, 0], [0, height, 0], [-depth / 2, eaves, 0], [-depth / 2, 0, 0]];
    end.face(section, broken > 0 ? SOOT : shade(livery.plate, 0.55));
    if (broken > 0) tornEnd(end, site, eaves, livery);
    else engines(end, depth, eaves);
  }
  for (const { middle, length: long } of across(length * 0.9, 1.2)) {
    sculpt.box(
      [middle, height - 0.25, 0],
      [long * 0.85, chance.between(0.3, 0.5), 0.5],
      FRAMES,
      shade(livery.plate, 1.2),
    );
  }
};

/** A plate, a girder or a solar panel, tumbling. */
export function flotsam({ sculpt, chance }: Site, at: Vec): void {
  const adrift = sculpt.moved(at, chance.between(0, 360)).tilted(chance.within(50), chance.within(50));
  const size = chance.between(0.45, 0.95) ** 2;
  if (chance.happens(0.2)) adrift.box([0, 0, 0], [size + 0.6, 0.1, 0.1], '#8a9099');
  else if (chance.happens(0.1))
    for (const cell of range(3)) adrift.box([cell * 0.34, 0, 0], [0.3, 0.03, 0.55], FRAMES, '#3f63b0');
  else
    adrift.box(
      [0, 0, 0],
      [size, chance.between(0.05, 0.2), size * 0.6],
      FRAMES,
      shade(chance.pick(LIVERIES).plate, chance.between(0.6, 1.3)),
    );
}

export const debrisField: Model = (site) => {
  for (const { x, z } of scatter(site, 2, 0.6)) flotsam(site, [x, site.chance.between(-1.6, 1), z]);
};
