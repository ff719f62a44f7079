import { darker, faded, lighter, mix } from '../colours';
import type { Frame } from '../face';
import { blend, box, downwards, fill, inside, oval, type Pen, type Point, polygon, regular, stroke } from '../pen';

export const INK = '#0b0e14';
export const PAPER = '#f3efe4';

interface Design {
  /** Where the illustration shows, above a type line at `foot`. */
  window(foot: number): Path2D;
  /** The height that the illustration covers. */
  picture: [top: number, bottom: number];
  badge(centre: Point, radius: number): Path2D;
  /** The corners of the text's panel. */
  corners: number | number[];
  nameColour: string;
  ground(pen: Pen, colour: string): void;
  header(pen: Pen, colour: string): void;
}

const WHOLE = box(10, 10, 480, 680, 16);

const plated: Design = {
  window: (foot) => new Path2D(`M22 118H478V${foot}H52L22 ${foot - 30}V276L32 266V170L22 160Z`),
  picture: [104, 484],
  badge: (centre, radius) => regular(centre, radius * 1.06, 6),
  corners: 4,
  nameColour: '#ffffff',
  ground(pen, colour) {
    const steel = mix(colour, '#566070', 0.25);
    fill(
      pen,
      WHOLE,
      blend(pen, [0, 0], [500, 700], lighter(steel, 0.2), darker(steel, 0.4), steel, darker(steel, 0.7)),
    );
    for (let y = 180; y < 260; y += 14) fill(pen, box(14, y, 12, 6), faded(INK, 0.7));
  },
  header(pen, colour) {
    const plate = 'M60 20H456L480 44V112H60Z';
    fill(pen, plate, downwards(pen, 20, 112, darker(colour, 0.72), darker(colour, 0.9)));
    stroke(pen, plate, lighter(colour, 0.25), 2);
  },
};

const arched: Design = {
  window: (foot) => box(34, 120, 432, foot - 120, [170, 170, 0, 0]),
  picture: [112, 484],
  badge: (centre, radius) => oval(...centre, radius * 0.96),
  corners: [4, 4, 26, 26],
  nameColour: INK,
  ground(pen, colour) {
    fill(pen, WHOLE, downwards(pen, 0, 700, PAPER, mix(PAPER, colour, 0.3), darker(colour, 0.5)));
    inside(pen, box(10, 112, 480, 400), () => {
      for (const out of [12, 26, 40, 54])
        stroke(pen, box(34 - out, 120 - out, 432 + out * 2, 600, 170 + out), faded(colour, 1 - out / 64), 7);
    });
  },
  header: (pen, colour) => fill(pen, box(100, 110, 380, 3), darker(colour, 0.3)),
};

const slashed: Design = {
  window: (foot) => new Path2D(`M10 156L490 116V${foot - 44}L10 ${foot - 4}Z`),
  picture: [100, 484],
  badge: (centre, radius) => regular(centre, radius * 1.08, 4),
  corners: [4, 4, 30, 4],
  nameColour: INK,
  ground: (pen, colour) =>
    inside(pen, WHOLE, () => {
      fill(pen, WHOLE, downwards(pen, 0, 700, colour, colour, darker(colour, 0.6)));
      for (let x = 0; x < 1100; x += 44)
        fill(
          pen,
          polygon([
            [x, 100],
            [x + 22, 100],
            [x - 528, 650],
            [x - 550, 650],
          ]),
          faded(INK, 0.85),
        );
    }),
  header: (pen, colour) =>
    inside(pen, WHOLE, () =>
      fill(pen, 'M10 10H490V104L10 140Z', blend(pen, [0, 0], [500, 120], colour, lighter(colour, 0.5), colour)),
    ),
};

const open: Design = {
  window: (foot) => box(10, 10, 480, foot - 10, [16, 16, 0, 0]),
  picture: [10, 484],
  badge: ([x, y], radius) => box(x - radius * 0.86, y - radius * 0.86, radius * 1.72, radius * 1.72, radius * 0.14),
  corners: 0,
  nameColour: '#ffffff',
  ground: (pen, colour) => fill(pen, WHOLE, darker(colour, 0.78)),
  header(pen, colour) {
    fill(pen, box(10, 10, 480, 150, 16), downwards(pen, 10, 160, faded(INK, 0.8), faded(INK, 0.55), faded(INK, 0)));
    stroke(pen, 'M24 190V140M476 190V140M24 165H38M476 165H462', lighter(colour, 0.4), 3);
  },
};

const crested: Design = {
  window: (foot) => new Path2D(`M30 120H470V${foot - 70}L250 ${foot - 6}L30 ${foot - 70}Z`),
  picture: [104, 484],
  badge: (centre, radius) => regular(centre, radius * 1.1, 5),
  corners: 14,
  nameColour: INK,
  ground: (pen, colour) => fill(pen, WHOLE, downwards(pen, 0, 700, lighter(colour, 0.45), colour, darker(colour, 0.4))),
  header: (pen) => fill(pen, box(130, 106, 340, 4), faded(INK, 0.6)),
};

export const FRAMES: Record<Frame, Design> = { plated, arched, slashed, open, crested };
