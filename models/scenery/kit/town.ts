import { shade } from '../paint';
import { across, divide } from '../plan';
import { ring, type Sculpt } from '../sculpt';
import { flatRoof, roofFittings } from './flat-roof';
import { PLASTERS } from './houses';
import { door, doorwayOf, glazing, homeWindow, ledge, roomsOf, STOREY } from './openings';
import type { Model } from './site';
import { band, LAYER, plaster, wallsOf, type Wall } from './walls';

const ACCENTS = ['#a8503a', '#3f7480', '#c79a3f', '#567a52'] as const;
const STONE = '#d5d0c2';
const RED = '#b5332b';
const WHITE = '#e6e4dc';

export const apartments: Model = (site) => {
  const { chance, height } = site;
  const colour = chance.pick(['#c4b69c', '#a9694e', '#b9b8b0', '#c9a878']);
  const accent = chance.pick(ACCENTS);
  for (const wall of wallsOf(site)) {
    plaster(wall, height, colour);
    for (const room of roomsOf(wall, height, 1.05, 0.52)) {
      const { bay, storey } = room;
      if (room.isEntrance) door(wall, doorwayOf(room), accent, STONE);
      else homeWindow(wall, room.opening, STONE, 0.28);
      if (wall.side !== 'end' && storey.index > 0 && bay.index % 2 === 1) {
        ledge(wall, [bay.middle, storey.from, bay.length * 0.9, storey.length * 0.32], 0.18, accent);
      }
    }
  }
  band(site, 0, 0.2, '#6f6b63', 0.04);
  band(site, Math.min(STOREY, height / 2), 0.08, STONE);
  roofFittings(site, flatRoof(site, chance.pick(['#77746e', '#7d6f62', '#6a7073']), STONE));
};

function awning({ sculpt }: Wall, x: number, y: number, width: number, colour: string): void {
  const canvas = sculpt.moved([x, y, 0]).tilted(-50, 0);
  for (const stripe of across(width, 0.2)) {
    canvas.panel([stripe.middle, -0.34, 0, stripe.length, 0.34], stripe.index % 2 ? WHITE : colour);
  }
}

/** Blocks of white that read as a name from across the table. */
function signboard(wall: Wall, y: number, height: number, colour: string): void {
  ledge(wall, [0, y, wall.length * 0.6, height], 0.08, colour);
  for (const letter of across(wall.length * 0.48, 0.26).filter(() => wall.chance.happens(0.85))) {
    wall.sculpt.panel([letter.middle, y + height * 0.28, 0.08 + LAYER, letter.length * 0.68, height * 0.44], WHITE);
  }
}

export const store: Model = (site) => {
  const { chance, height } = site;
  const [colour, accent] = [chance.pick(PLASTERS), chance.pick(ACCENTS)];
  for (const wall of wallsOf(site)) {
    plaster(wall, height, colour);
    for (const room of roomsOf(wall, height, 1.3, 0.5)) {
      const { bay, storey } = room;
      if (wall.side !== 'front' || storey.index > 1) homeWindow(wall, room.opening, STONE, 0.32);
      else if (room.isEntrance) door(wall, doorwayOf(room), accent, STONE);
      else if (storey.index === 0) {
        glazing(wall, [bay.middle, storey.length * 0.2, bay.length * 0.8, storey.length * 0.62], accent, 0.5);
        awning(wall, bay.middle, storey.to, bay.length * 0.9, accent);
      }
      if (room.isEntrance && height > 1.5 * STOREY) signboard(wall, storey.to * 1.22, storey.length * 0.55, accent);
    }
  }
  band(site, 0, 0.14, '#6f6b63', 0.04);
  roofFittings(site, flatRoof(site, '#7a766d', accent));
};

/** A white H in a ring, on the frame's floor. */
export function helipad(deck: Sculpt, radius: number): void {
  deck.face(ring(24, [radius, LAYER]), '#4d5f5b');
  deck.loft([ring(24, [radius * 0.9, 2 * LAYER]), ring(24, [radius * 0.8, 2 * LAYER])], '#d9b84a');
  for (const side of [-1, 1]) deck.slab([side * radius * 0.26, 2 * LAYER, 0], radius * 0.14, radius * 0.85, WHITE);
  deck.slab([0, 2 * LAYER, 0], radius * 0.4, radius * 0.14, WHITE);
}

/** A white cross on red, centred on the frame's origin and facing +z. */
function firstAidSign(sculpt: Sculpt, size: number): void {
  sculpt.box([0, -size / 2, -0.04], [size, size, 0.08], RED);
  for (const turn of [0, 90]) sculpt.tilted(0, turn).panel([0, -size * 0.36, LAYER, size * 0.24, size * 0.72], WHITE);
}

export const hospital: Model = (site) => {
  const { width, height, depth } = site;
  const storeys = divide(0, height, STOREY);
  const ground = height / storeys.length;
  for (const wall of wallsOf(site)) {
    plaster(wall, height, WHITE);
    for (const { opening } of roomsOf(wall, height, 1.45, 0.76)) glazing(wall, opening, '#9fb5b3', 0.36);
    const stairwell = Math.min(1.7, wall.length / 3, height / 2);
    ledge(wall, [0, 0, stairwell, height], 0.09, shade(WHITE, 1.05));
    const face = { ...wall, sculpt: wall.sculpt.moved([0, 0, 0.09]) };
    firstAidSign(face.sculpt.moved([0, height - stairwell * 0.55, 0.06]), stairwell * 0.7);
    for (const { from, length } of storeys.filter(({ index, to }) => index > 0 && to < height - stairwell * 0.9)) {
      glazing(face, [0, from + 0.06, stairwell * 0.5, length * 0.85], '#9fb5b3', 0.4);
    }
    glazing(face, [0, 0.05, stairwell * 0.75, ground * 0.75], '#5b6668', 0.32);
    ledge(wall, [0, ground * 0.92, stairwell * 1.3, 0.12], 0.28, RED);
  }
  for (const storey of storeys) band(site, storey.from, 0.13, '#6f9f9c', 0.03);
  const deck = flatRoof(site, '#8f918c', WHITE);
  helipad(deck, Math.min(width, depth) * 0.29);
  roofFittings(site, deck);
};
