import type { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { darker, faded, lighter, mix } from '../../colours';
import { box, downwards, fill, inside, oval, type Pen, type Point, polygon, stroke } from '../../pen';
import type { Setting } from '../art';
import type { Mood } from '../mood';
import { puff, shining } from './light';
import { heavens, HORIZON, planet, sky } from './skies';

/** One plane of a landscape, from 0 at the horizon to 3 at the viewer's feet. */
type Plane = (pen: Pen, chance: Chance, mood: Mood, depth: number) => void;

/** What is further off is more lost in the haze. */
const distant = ({ haze, sky: air, zenith, dark }: Mood, colour: string, depth: number): string =>
  mix(mix(haze, air, 0.45), mix(darker(colour, depth * 0.16 + (dark ? 0.35 : 0)), zenith, 0.25), 0.3 + depth * 0.23);

const skyline = (height: (x: number) => number): Point[] => range(101).map((step) => [step * 5, height(step * 5)]);

function ridge(pen: Pen, mood: Mood, line: Point[], colour: string, depth: number): Path2D {
  const [shape, top] = [polygon([...line, [500, 400], [0, 400]]), Math.min(...line.map(([, y]) => y))];
  const ink = distant(mood, colour, depth);
  fill(pen, shape, downwards(pen, top, top + 130, ink, mix(ink, mood.haze, 0.45 - depth * 0.15)));
  return shape;
}

const peaks: Plane = (pen, chance, mood, depth) => {
  const jag = (x: number) => Math.abs(chance.blotch(x / 110, depth * 7) - 0.5) * 2 - chance.mottle(x / 26, depth) * 0.3;
  const line = skyline((x) => 185 + depth * 58 + jag(x) * (120 - depth * 24));
  const shape = ridge(pen, mood, line, '#4a5878', depth);
  const towardsSun = Math.sign(mood.sun[0] - 250);
  inside(pen, shape, () => {
    const snow = new Path2D();
    line.slice(1).forEach(([x, y], index) => {
      const before = line[index]!;
      const reach = 12 + chance.mottle(x / 14, depth + 3) * 60;
      if ((y - before[1]) * towardsSun > 0)
        snow.addPath(polygon([before, [x, y], [x - towardsSun * reach * 0.4, y + reach]]));
    });
    fill(pen, snow, faded(mood.light, 0.5 - depth * 0.1));
  });
};

const sand: Plane = (pen, chance, mood, depth) => {
  const mesa = (x: number) => Math.max(0, Math.min(1, (chance.blotch(x / 70, 2) - 0.5) * 9)) * 62;
  const dune = (x: number) => chance.blotch(x / 150, depth * 5) * 50 - 14;
  const line = skyline((x) => HORIZON + depth * 30 - (depth === 0 ? mesa(x) + chance.blotch(x / 9, 0) * 5 : dune(x)));
  const shape = ridge(pen, mood, line, depth === 0 ? '#8a4a34' : '#f0a850', depth);
  if (depth === 0) return;
  inside(pen, shape, () => {
    for (const ripple of range(7)) {
      const crest = line.map(
        ([x, y]) => `${x} ${y + ripple ** 1.6 * 2.4 + Math.sin(x / 23 + ripple * 2) * ripple * 0.5}`,
      );
      stroke(pen, `M${crest.join('L')}`, faded(mood.light, ripple === 0 ? 0.6 : 0.1), ripple === 0 ? 3 : 1.2);
    }
  });
};

const forest: Plane = (pen, chance, mood, depth) => {
  const ground = (x: number) => 262 + depth * 48 - chance.mottle(x / 170, depth * 3) * (90 - depth * 18);
  const trees = new Path2D();
  for (let x = 0; depth > 0 && x < 510; x += chance.between(2, 5 + depth * depth * 3)) {
    const [tall, foot] = [chance.between(8, 17) * depth ** 1.2, ground(x) + 5];
    for (const tier of range(4)) {
      const [y, half] = [foot - tall * tier * 0.2, tall * (0.26 - tier * 0.05)];
      trees.addPath(
        polygon([
          [x - half, y],
          [x, y - tall * 0.42],
          [x + half, y],
        ]),
      );
    }
  }
  fill(pen, trees, distant(mood, '#1f5238', depth));
  ridge(pen, mood, skyline(ground), '#1f5238', depth);
};

const city: Plane = (pen, chance, mood, depth) => {
  const [blocks, windows, edges] = [new Path2D(), new Path2D(), new Path2D()];
  for (let x = -10, width = 0; x < 500; x += width + chance.between(-2, 6)) {
    width = chance.between(16, 30) + depth * 9;
    const top = 275 + depth * 38 - chance.between(0.2, 1) ** 2 * (60 + Math.abs(x - 240) * 0.5 - depth * 10);
    blocks.rect(x, top, width, 400);
    if (chance.happens(0.6)) blocks.rect(x + width * 0.2, top - 7, width * 0.55, 8);
    if (chance.happens(0.3)) blocks.rect(x + width * 0.45, top - 26, 1.4, 26);
    edges.rect(mood.sun[0] > x ? x + width * 0.8 : x, top, width * 0.2, 400);
    for (let y = top + 6; depth > 0 && y < Math.min(400, top + 110); y += 5 + depth * 1.5)
      for (let across = 4; across < width - 5; across += 4 + depth)
        if (chance.happens(0.24)) windows.rect(x + across, y, 1.5 + depth * 0.7, 1 + depth * 0.5);
  }
  const ink = distant(mood, '#262c44', depth);
  fill(pen, blocks, downwards(pen, 200 + depth * 38, 330 + depth * 38, ink, mix(ink, mood.haze, 0.5 - depth * 0.16)));
  fill(pen, edges, faded(mood.haze, 0.12));
  fill(pen, windows, faded('#ffdf9a', mood.dark ? 0.9 : 0.55));
};

const sea: Plane = (pen, chance, mood, depth) => {
  if (depth === 0) {
    ridge(
      pen,
      mood,
      skyline((x) => HORIZON - Math.max(0, chance.mottle(x / 90, 0) - 0.5) * 150),
      '#2c4a50',
      0.6,
    );
    const water = downwards(pen, HORIZON, 400, mix(mood.haze, '#2a86a8', 0.5), mix(mood.zenith, '#0f5f80', 0.6));
    fill(pen, box(0, HORIZON, 500, 120), water);
    shining(pen, () => puff(pen, [mood.sun[0], HORIZON + 24], 120, mood.light, 0.7, 0.3));
    for (const _ of range(150)) {
      const down = chance.between(0, 1) ** 2 * 80;
      const x = chance.happens(0.5) ? mood.sun[0] + chance.within(20 + down) : chance.between(0, 500);
      fill(pen, oval(x, HORIZON + down + 1, chance.between(3, 9 + down / 3), 0.4 + down / 90), faded(mood.light, 0.4));
    }
  } else if (depth > 1) {
    const swell = (x: number) => Math.abs(Math.sin(x / (22 * depth) + chance.blotch(x / 80, depth) * 3));
    const line = skyline((x) => 270 + depth * 32 + swell(x) * depth * 7);
    const wave = ridge(pen, mood, line, '#0f7fa0', depth);
    inside(pen, wave, () => stroke(pen, `M${line.join('L')}`, faded(mood.light, 0.55), 4));
    for (const [x, y] of line)
      for (const _ of range(swell(x) < 0.4 ? 5 : 0))
        fill(pen, oval(x + chance.within(6), y + chance.within(8), chance.between(0.4, 1.7)), '#ffffffb0');
  }
};

const moon: Plane = (pen, chance, mood, depth) => {
  const top = 290 + depth * 32;
  const line = skyline((x) => top - chance.mottle(x / 70, depth * 3) * (62 - depth * 12));
  const rock = darker(mix('#b4b6c4', mood.haze, 0.2), 0.25 + depth * 0.18);
  const shape = polygon([...line, [500, 400], [0, 400]]);
  fill(pen, shape, downwards(pen, top - 50, top + 40, rock, darker(rock, 0.55)));
  for (const _ of range(7)) {
    const [x, y, radius] = [chance.between(0, 500), top + chance.between(-12, 10), chance.between(4, 14 + depth * 7)];
    fill(pen, oval(x, y + 1.5, radius * 1.1, radius * 0.26), faded(lighter(rock, 0.3), 0.6));
    fill(pen, oval(x, y, radius, radius * 0.2), darker(rock, 0.65));
  }
};

const space: Plane = (pen, chance, mood, depth) => {
  for (const _ of range(4 - depth)) {
    const [x, y] = [250 + chance.pick([-1, 1]) * chance.between(130, 250), chance.between(40, 380)];
    const radius = chance.between(2, 5) * (1 + depth * 1.3);
    const corners = range(9).map((step): Point => {
      const out = radius * chance.between(0.7, 1.1);
      return [x + Math.cos(step * 0.7) * out, y + Math.sin(step * 0.7) * out];
    });
    fill(
      pen,
      polygon(corners),
      downwards(pen, y - radius, y + radius, mix(mood.haze, '#8a8478', 0.6), '#1c1c26', mood.zenith),
    );
  }
};

const PLANES: Record<Setting, Plane> = { peaks, sand, forest, city, sea, moon, space };

export function drawFar(pen: Pen, chance: Chance, mood: Mood, setting: Setting): void {
  if (setting === 'space' || setting === 'moon') {
    heavens(pen, chance, mood);
    if (setting === 'space' && chance.happens(0.6)) planet(pen, chance, mood, [250 + chance.within(170), 650], 390);
    else planet(pen, chance, mood, [500 - mood.sun[0], chance.between(100, 160)], chance.between(45, 85));
  } else sky(pen, chance, mood);
  for (const depth of [0, 1]) PLANES[setting](pen, chance, mood, depth);
}

export const drawPlane = (pen: Pen, chance: Chance, mood: Mood, setting: Setting, depth: number): void =>
  PLANES[setting](pen, chance, mood, depth);
