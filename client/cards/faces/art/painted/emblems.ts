import type { Chance } from '#models/scenery/chance';
import { range } from '#shared/engine/collections';
import { darker, faded, lighter } from '../../colours';
import {
  downwards,
  fill,
  outwards,
  oval,
  type Pen,
  placed,
  type Point,
  polar,
  polygon,
  regular,
  stroke,
} from '../../pen';
import type { Motif } from '../art';
import type { Mood } from '../mood';
import { beam, everywhere, fireball, flare, puff, rays, shining } from './light';

const CENTRE: Point = [0, 0];
const pointed = (points: number, outer: number, inner: number) =>
  `M${range(points * 2)
    .map((step) => polar(CENTRE, step % 2 ? inner : outer, (step * 180) / points))
    .join('L')}Z`;
const cog = () =>
  `M${range(32)
    .map((step) => polar(CENTRE, step % 4 < 2 ? 58 : 44, step * 11.25 - 5.6))
    .join('L')}ZM0-22a22 22 0 1 0 .1 0Z`;

/** Each within 60 of the origin. */
const GLYPHS: Record<Motif, string> = {
  strike: 'M52-52L46-26L-12 28L-2 40L-10 48L-24 35L-44 54L-54 44L-35 24L-48 10L-40 2L-28 12L26-46Z',
  blast: pointed(9, 62, 28),
  guard: 'M0-58L48-42V4Q44 40 0 60Q-44 40-48 4V-42ZM0-42L-34-31V3Q-30 29 0 44Z',
  signal:
    'M0-22a12 12 0 1 1-.1 0ZM0 4L22 56H-22ZM-22-32Q-40-10-22 12L-30 20Q-56-10-30-40ZM22-32Q40-10 22 12L30 20Q56-10 30-40ZM-38-48Q-72-10-38 28L-44 34Q-84-10-44-54ZM38-48Q72-10 38 28L44 34Q84-10 44-54Z',
  supply: 'M0-56L48-31L0-6L-48-31ZM-52-24L-4 1V58L-52 32ZM52-24L4 1V58L52 32Z',
  repair: cog(),
  withdraw: 'M-58 0L-12-46V-22L-34 0L-12 22V46ZM-20 0L26-46V-22L4 0L26 22V46ZM18 0L54-36V36Z',
  jam: 'M20-62L-40 10H-6L-20 62L40-14H6Z',
  honour: `${pointed(5, 44, 18)}M-44 28L0 46L44 28V42L0 60L-44 42Z`,
  search: 'M-64 0Q0-68 64 0Q0 68-64 0ZM0-26a26 26 0 1 0 .1 0ZM0-13a13 13 0 1 1-.1 0Z',
};

export function drawEmblem(pen: Pen, chance: Chance, motif: Motif, tint: string, at: Point, scale: number): void {
  placed(pen, at, scale, 0, () => {
    const glow = lighter(tint, 0.45);
    shining(pen, () => puff(pen, CENTRE, 190, tint, 0.9));
    for (const radius of [108, 120]) {
      pen.setLineDash([chance.between(30, 150), chance.between(8, 40), 4, 8]);
      stroke(pen, oval(0, 0, radius), faded(glow, 0.85), radius === 108 ? 5 : 1.5);
    }
    pen.setLineDash([]);
    const plate = chance.pick([oval(0, 0, 92), regular(CENTRE, 100, 6), regular(CENTRE, 96, 8)]);
    fill(pen, plate, outwards(pen, [0, -40], 140, darker(tint, 0.45), darker(tint, 0.9)));
    stroke(pen, plate, downwards(pen, -95, 95, '#ffffff', glow, darker(tint, 0.4)), 6);
    placed(pen, [0, 5], 1.08, 0, () => fill(pen, GLYPHS[motif], '#00000090'));
    placed(pen, CENTRE, 1.08, 0, () =>
      fill(pen, GLYPHS[motif], downwards(pen, -60, 60, '#ffffff', '#ffe9b0', '#e09a2c')),
    );
    flare(pen, polar(CENTRE, 92, chance.within(60)), 36, glow);
  });
}

/** What goes on behind the actor or the emblem. */
export function drawCommotion(pen: Pen, chance: Chance, mood: Mood, motif: Motif, tint: string): void {
  fill(pen, everywhere(), faded(darker(tint, 0.55), 0.4));
  rays(pen, chance, [250, 200], mood.light, motif === 'strike' ? 60 : 26, 0.5);
  if (motif === 'blast') fireball(pen, chance, [mood.sun[0], 200], 160);
  if (motif === 'withdraw' || motif === 'strike')
    for (const _ of range(9))
      beam(
        pen,
        [chance.between(0, 500), chance.between(30, 380)],
        -18,
        chance.between(150, 420),
        1,
        motif === 'strike' ? '#ff70c8' : '#7cc8ff',
      );
  if (motif === 'signal' || motif === 'search')
    for (const ring of range(5)) stroke(pen, oval(250, 200, 140 + ring * 32), faded(mood.light, 0.5 - ring * 0.09), 2);
  if (motif === 'jam')
    for (const _ of range(26))
      fill(
        pen,
        `M${chance.between(-60, 480)} ${chance.between(0, 400)}h${chance.between(30, 190)}v${chance.between(1, 7)}h-90Z`,
        faded(chance.pick(['#ff4a7a', '#4ae8ff', '#05060a']), 0.55),
      );
}

/** What passes in front of the actor. */
export function drawClash(pen: Pen, chance: Chance, mood: Mood, motif: Motif): void {
  const side = Math.sign(mood.sun[0] - 250);
  if (motif === 'strike') {
    beam(pen, [250, 290], side * -22, 640, 4, '#ff70c8');
    flare(pen, [250 + side * 130, 238], 70, '#ffb0e0');
  }
  if (motif !== 'guard') return;
  const hit: Point = [250 + side * 130, 220];
  for (const cell of range(63)) {
    const [column, row] = [(cell % 7) - 3, Math.floor(cell / 7) - 4];
    const at: Point = [hit[0] + (column + (row % 2) / 2) * 42, hit[1] + row * 36.5];
    const strength = 1 - Math.hypot(at[0] - hit[0], at[1] - hit[1]) / 150;
    if (strength <= 0) continue;
    const tile = polygon(range(6).map((corner) => polar(at, 22, corner * 60)));
    fill(pen, tile, faded('#6fe8ff', strength * chance.between(0.15, 0.5)));
    stroke(pen, tile, faded('#d4faff', strength), 1.5);
  }
  beam(pen, [hit[0] + side * 110, hit[1] - 52], side > 0 ? 155 : 25, 240, 3, '#ff8430');
  flare(pen, hit, 70, '#ffe0b0');
}
