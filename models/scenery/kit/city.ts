import { fadeUp, shade } from '../paint';
import { across, divide } from '../plan';
import { flatRoof, roofFittings } from './flat-roof';
import { glazing, lampIn, ledge, STOREY } from './openings';
import type { Model, Site } from './site';
import { helipad } from './town';
import { band, LAYER, plaster, wallsOf, type Wall } from './walls';

const NEON = ['#ff4f8b', '#3fd8ff', '#ffb02e', '#6dff9a'] as const;
const STONE = '#c9c4b6';
const WARNING_LAMP = '#ff3b2a';

/** A hanging sign, whose strokes read as lettering from across the table. */
function neonSign({ sculpt, chance }: Wall, x: number, y: number, height: number): void {
  const colour = chance.pick(NEON);
  sculpt.box([x, y, 0.08], [0.62, height, 0.16], '#23262c');
  for (const letter of divide(y + 0.08, y + height - 0.08, 0.5)) {
    for (const row of divide(letter.from + 0.06, letter.to - 0.06, 0.13)) {
      const stroke = chance.between(0.16, 0.44);
      const aside = chance.within((0.44 - stroke) / 2);
      sculpt.lit(colour).panel([x + aside, row.from, 0.16 + LAYER, stroke, row.length * 0.7], shade(colour, 0.6));
    }
  }
}

function streetFront(wall: Wall, height: number): void {
  const { chance, length } = wall;
  const lobby = Math.min(STOREY, height / 2);
  glazing(wall, [0, 0.08, length * 0.8, lobby * 0.7], '#33373b', 0.55);
  ledge(wall, [0, lobby * 0.9, length * 0.5, 0.08], 0.28, STONE);
  if (height > 4 && length > 2 && chance.happens(0.55)) {
    neonSign(wall, chance.pick([-1, 1]) * (length / 2 - 0.5), chance.between(1.3, height * 0.4), height * 0.3);
  }
}

function warningLamps({ sculpt, width, height, depth }: Site): void {
  for (const x of [-1, 1]) {
    for (const z of [-1, 1]) {
      const foot = [x * (width / 2 - 0.1), height + 0.1, z * (depth / 2 - 0.1)] as const;
      sculpt.lit(WARNING_LAMP).box(foot, [0.16, 0.14, 0.16], '#a8322a');
    }
  }
}

/** Ribbons of glass between bands of concrete. */
export const offices: Model = (site) => {
  const { chance, height } = site;
  const colour = chance.pick(['#bdb8aa', '#a39482', '#9aa0a4', '#b08a6e']);
  for (const wall of wallsOf(site)) {
    plaster(wall, height, colour);
    const bays = across(wall.length * 0.94, 2.1);
    for (const { from, length } of divide(0, height, STOREY).slice(1)) {
      for (const bay of bays)
        glazing(wall, [bay.middle, from + length * 0.24, bay.length * 0.86, length * 0.5], '#4a5054', 0.46);
    }
    streetFront(wall, height);
  }
  band(site, Math.min(STOREY, height / 2), 0.1, STONE);
  roofFittings(site, flatRoof(site, '#6c6e70', colour));
  warningLamps(site);
};

/** A curtain wall, which mirrors more of the sky the higher it goes. */
export const skyscraper: Model = (site) => {
  const { chance, width, height, depth } = site;
  const [glass, frame] = chance.pick([
    ['#4f7f9c', '#c3c8cb'],
    ['#4c8583', '#39444a'],
    ['#6c7794', '#b3ab98'],
  ] as const);
  const crown = Math.min(0.6, height / 6);
  for (const wall of wallsOf(site)) {
    wall.sculpt.panel([0, 0, 0, wall.length, height], '#242b31');
    const bays = across(wall.length, 1.4);
    for (const storey of divide(0, height - crown, STOREY * 0.8).slice(1)) {
      for (const bay of bays) {
        const room = lampIn(wall);
        for (const pane of divide(bay.from + 0.06, bay.to - 0.06, 0.45)) {
          const sky = fadeUp(shade(glass, chance.between(0.8, 1.15)), [0, 0.35], [height, 1.3]);
          room.panel([pane.middle, storey.from + 0.2, LAYER, pane.length - 0.05, storey.length - 0.24], sky);
        }
      }
    }
    for (const bay of bays.slice(1)) ledge(wall, [bay.from, 0, 0.1, height], 0.07, frame);
    for (const side of [-1, 1]) ledge(wall, [side * (wall.length / 2 - 0.06), 0, 0.2, height], 0.05, frame);
    streetFront(wall, height);
  }
  band(site, height - crown, crown, frame, 0.08);
  band(
    { ...site, sculpt: site.sculpt.lit(chance.pick(NEON)) },
    height - crown * 0.6,
    crown * 0.2,
    shade(frame, 0.5),
    0.1,
  );
  const deck = flatRoof(site, '#5f6467', frame);
  if (Math.min(width, depth) > 5) helipad(deck, Math.min(width, depth) * 0.33);
  else roofFittings(site, deck);
  warningLamps(site);
};
