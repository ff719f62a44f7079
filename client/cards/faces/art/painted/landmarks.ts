import type { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { darker, faded, mix } from '../../colours';
import { blend, box, downwards, fill, inside, oval, type Pen, placed, type Point, polygon, stroke } from '../../pen';
import type { Landmark } from '../art';
import type { Mood } from '../mood';
import { flare, puff } from './light';

/** Builds upwards from the origin, with the sun on the right. */
class Site {
  readonly lit: string;
  readonly shade: string;

  constructor(
    readonly pen: Pen,
    readonly chance: Chance,
    readonly mood: Mood,
    readonly tint: string,
  ) {
    this.lit = darker(mix('#e0dad0', mood.haze, 0.45), mood.dark ? 0.14 : 0);
    this.shade = mix(mood.dark ? '#414a60' : '#2a3040', mood.sky, 0.25);
  }

  /** Shaded as a block with one sunlit wall, or as something round. */
  solid(shape: Path2D | string, x: number, half: number, round = false): void {
    const { pen, lit, shade } = this;
    const tones = round ? [shade, mix(shade, lit, 0.3), lit] : [shade, mix(shade, lit, 0.25)];
    fill(pen, shape, blend(pen, [x - half, 0], [x + half, 0], ...tones));
    if (!round) inside(pen, shape, () => fill(pen, box(x + half * 0.4, -400, half * 2, 800), lit));
    fill(pen, shape, downwards(pen, -70, 30, faded(shade, 0), faded(darker(shade, 0.5), 0.7)));
    stroke(pen, shape, faded(darker(shade, 0.5), 0.5), 0.8);
  }

  block(x: number, half: number, tall: number, taper = 1, foot = 50): void {
    const shape = polygon([
      [x - half, foot],
      [x - half * taper, -tall],
      [x + half * taper, -tall],
      [x + half, foot],
    ]);
    this.solid(shape, x, half * taper);
    this.windows(shape, x, half * taper, tall);
    fill(this.pen, box(x - half * taper - 1.5, -tall - 2, half * taper * 2 + 3, 3.5), darker(this.tint, 0.25));
  }

  windows(shape: Path2D, x: number, half: number, tall: number): void {
    inside(this.pen, shape, () => {
      for (let y = 9 - tall; y < 20; y += 11) {
        fill(this.pen, box(x - half * 2, y + 5, half * 4, 0.7), '#00000030');
        for (let across = 4 - half; across < half - 5; across += 7)
          if (this.chance.happens(0.6))
            fill(this.pen, box(x + across, y, 4, 2.4), this.chance.happens(0.55) ? '#ffe2a0' : '#141824');
      }
    });
  }

  dome(x: number, y: number, radius: number): void {
    this.solid(`M${x - radius} ${y}a${radius} ${radius} 0 0 1 ${radius * 2} 0Z`, x, radius, true);
  }

  mast(x: number, foot: number, tall: number): void {
    stroke(this.pen, `M${x} ${foot}v${-tall}m-5 9h10m-13 8h16`, this.shade, 1.8);
    flare(this.pen, [x, foot - tall], 9, '#ff5a4a');
  }

  smoke([x, y]: Point, colour: string): void {
    for (const step of range(9))
      puff(
        this.pen,
        [x - step ** 1.6 * 3 + this.chance.within(4), y - step * 11],
        12 + step * 5,
        colour,
        0.5 - step * 0.04,
      );
  }
}

function fortress(site: Site): void {
  const { chance, pen } = site;
  const tall = chance.between(105, 140);
  site.mast(8, -tall, 40);
  site.block(0, 44, tall, 0.55);
  site.block(0, 38, tall - 16, 1.1, 34 - tall);
  for (const side of [-1, 1]) {
    const [x, top] = [side * chance.between(85, 125), chance.between(45, 80)];
    for (const barrel of [0, 7]) stroke(pen, `M${x} ${-top - 6 - barrel}l${side * 58} -30`, site.shade, 4);
    site.dome(x, -top, 23);
    site.block(x, 44, top, 0.65);
  }
  for (const step of range(7)) site.block((step - 3) * 52, 32, step % 2 ? 26 : 14, 0.75);
}

function works(site: Site): void {
  const { chance, pen } = site;
  for (const stack of range(3)) {
    const [x, tall] = [stack * 34 - 110, chance.between(95, 150)];
    site.smoke([x, -tall], mix(site.lit, site.shade, 0.4));
    site.solid(
      polygon([
        [x - 11, 50],
        [x - 6, -tall],
        [x + 6, -tall],
        [x + 11, 50],
      ]),
      x,
      9,
      true,
    );
    for (const band of [8, 26]) fill(pen, box(x - 7, band - tall, 14, 8), darker(site.tint, 0.2));
  }
  const lattice = range(14).map((step) => `L${110 + (step % 2) * 12} ${10 - step * 10}`);
  const jib = range(15).map((step) => `L${20 + step * 10} ${-120 - (step % 2) * 9}`);
  stroke(
    pen,
    `M110 50V-129M122 50V-129${lattice.join('')}M20-120H160M30-129H150L116-152L30-129${jib.join('')}M44-120v44h-12v12h24v-12h-12`,
    site.shade,
    2,
  );
  for (const shed of range(4)) site.solid(`M${shed * 40 - 90} 50V-44l40-22V50Z`, shed * 40 - 70, 20);
  site.block(-10, 92, 36);
  for (const x of [-150, 118, 166]) site.solid(box(x - 24, -chance.between(25, 48), 48, 110, 14), x, 24, true);
}

function ruins(site: Site): void {
  const { chance, pen } = site;
  site.smoke([chance.within(90), -60], '#1a1820');
  for (const place of [-1, 1, 0, -2, 2, -3, 3]) {
    const [tall, half] = [chance.between(110, 165) - Math.abs(place) * 36, chance.between(20, 32)];
    const broken = range(7).map((step): Point => [half * (step / 3 - 1), -tall + chance.between(0, 38)]);
    const shape = polygon([[-half, 60], ...broken, [half, 60]]);
    placed(pen, [place * 58, 0], 1, chance.within(13), () => {
      for (const [x, y] of broken) stroke(pen, `M${x} ${y + 6}l${chance.within(4)} -20`, site.shade, 1.4);
      site.solid(shape, 0, half);
      site.windows(shape, 0, half, tall);
    });
    if (chance.happens(0.5)) flare(pen, [place * 58 + 20, chance.between(-30, 0)], 34, '#ff8a30');
  }
}

function palace(site: Site): void {
  const { chance, pen } = site;
  const tall = chance.between(70, 95);
  site.mast(0, -tall - 34, 30);
  site.dome(0, -tall, 38);
  site.block(0, 42, tall);
  site.block(0, 150, 44);
  for (const x of [-150, -78, 78, 150]) {
    const top = tall + 22 - Math.abs(x) * 0.3;
    site.block(x, 14, top);
    fill(
      pen,
      `M${x - 18} ${-top}l18-44l18 44Z`,
      blend(pen, [x - 18, 0], [x + 18, 0], darker(site.tint, 0.7), site.tint),
    );
  }
  site.solid('M-52-46L0-70L52-46Z', 0, 52, true);
  for (const column of range(7)) site.solid(box(column * 15 - 48, -46, 6, 90), column * 15 - 45, 3, true);
}

function village(site: Site): void {
  const { chance, pen } = site;
  const house = (x: number, half: number, tall: number, roof: number) => {
    site.block(x, half, tall);
    const tiles = blend(pen, [x - half, 0], [x + half, 0], '#3a2226', mix('#b8583c', site.lit, 0.3));
    fill(pen, `M${x - half - 5} ${2 - tall}L${x} ${-tall - roof}L${x + half + 5} ${2 - tall}Z`, tiles);
  };
  house(chance.within(70), 15, 112, 48);
  site.smoke([chance.within(130), -70], site.lit);
  for (const row of range(3))
    for (const step of range(5 + row))
      house(
        (step - 2 - row / 2) * 54 + chance.within(12),
        chance.between(17, 26),
        56 - row * 26 + chance.within(11),
        20,
      );
}

function array(site: Site): void {
  const { chance, pen } = site;
  site.mast(-140, -30, 110);
  site.dome(-92, -52, 30);
  site.block(-92, 32, 52);
  for (const [x, scale] of [
    [135, 0.5],
    [20, 1.05],
  ] as const) {
    site.block(x, 30 * scale, 85 * scale, 0.35);
    placed(pen, [x, -104 * scale], scale, chance.between(-40, 35), () => {
      site.solid('M-70-14Q0 62 70-14Z', 0, 70, true);
      fill(pen, oval(0, -14, 70, 17), blend(pen, [-70, 0], [70, 0], site.mood.light, site.lit, site.shade));
      for (const ring of [0.35, 0.7]) stroke(pen, oval(0, -12, 70 * ring, 17 * ring), faded(site.shade, 0.5), 1);
      stroke(pen, 'M-52-14L0-66L52-14M0-66V-8', site.shade, 2);
      flare(pen, [0, -66], 20, site.tint);
    });
  }
  site.block(-10, 160, 16, 0.94);
}

const BUILDERS: Record<Landmark, (site: Site) => void> = { fortress, works, ruins, palace, village, array };

/** In space it stands on a rock of its own. */
export function drawLandmark(
  pen: Pen,
  chance: Chance,
  mood: Mood,
  tint: string,
  landmark: Landmark,
  adrift: boolean,
): void {
  const site = new Site(pen, chance, mood, tint);
  puff(pen, [250, 270], 270, mood.haze, 0.6, 0.65);
  placed(
    pen,
    [250 + chance.within(18), adrift ? 268 : 305],
    adrift ? 0.76 : 0.98,
    adrift ? chance.within(10) : 0,
    () => {
      pen.scale(Math.sign(mood.sun[0] - 250), 1);
      BUILDERS[landmark](site);
      if (!adrift) return;
      for (const step of [0, 8, 1, 7, 2, 6, 3, 5, 4]) {
        const [x, deep] = [(step - 4) * 46, 175 - Math.abs(step - 4) * 24 + chance.within(18)];
        site.solid(`M${x - 40} 14h80l-6 ${deep * 0.4}L${x * 0.8} ${deep}L${x - 36} ${deep * 0.5}Z`, x, 36, true);
      }
      fill(pen, box(-232, 8, 464, 9, 3), site.shade);
      for (const lamp of range(12)) flare(pen, [lamp * 40 - 220, 12], 8, tint);
    },
  );
}
