import { toTable, type Point } from '#shared/geometry/measure';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { across, scatter } from '../plan';
import { border, clip, fill, halo, line, stipple, stroke, trace, type Coat, type Plot } from './plot';

const ASPHALT = '#575857';
const KERB = '#9c978a';
const ROAD_PAINT = '#d9d4bfc0';

/** Turns the brush so that the longer side runs along x, and gives the plot as seen in that frame. */
export function lengthwise(plot: Plot): Plot {
  if (plot.width >= plot.depth || plot.outline) return plot;
  plot.brush.rotate(-Math.PI / 2);
  const piece = { ...plot.piece, rotation: plot.piece.rotation + 90 };
  return {
    ...plot,
    width: plot.depth,
    depth: plot.width,
    piece,
    pieces: plot.pieces.filter((other) => other !== plot.piece),
  };
}

/** Whether another road or a yard covers a spot, so that markings should break there. */
function isJunction({ piece, pieces, scale }: Plot, { x, z }: Point): boolean {
  const spot = toTable({ x: x * scale, z: z * scale }, { x: piece.at[0], z: piece.at[1] }, piece.rotation);
  return pieces.some(
    (other) =>
      other !== piece &&
      ['road', 'yard', 'runway'].includes(other.kind) &&
      overlaps(bodyOfPiece(other).outline, spot, 0.05),
  );
}

function slabs({ brush, width, depth, chance }: Plot, pitch: number): void {
  for (const along of across(width, pitch)) {
    for (const beside of across(depth, pitch)) {
      brush.fillStyle = `hsl(42 7% ${chance.between(47, 52)}%)`;
      brush.fillRect(along.from + 0.02, beside.from + 0.02, along.length - 0.04, beside.length - 0.04);
    }
  }
}

function cracks(plot: Plot): void {
  const { brush, chance } = plot;
  brush.beginPath();
  for (const { x, z } of scatter(plot, 0.09, 0.7)) {
    const heading = chance.between(0, Math.PI);
    brush.moveTo(x - Math.sin(heading) * 0.6, z - Math.cos(heading) * 0.6);
    for (const { to } of across(1.2, 0.24)) {
      brush.lineTo(x + Math.sin(heading) * to + chance.within(0.1), z + Math.cos(heading) * to + chance.within(0.1));
    }
  }
  stroke(brush, '#1c1b1855', 0.04);
}

export const verge: Coat = (plot) => halo(plot, `${plot.land.soil}38`, 0.8);

export const kerb: Coat = (plot) => fill(lengthwise(plot), KERB, 0.2, 0);

export const asphalt: Coat = (plot) => {
  fill(plot, ASPHALT);
  cracks(plot);
  stipple(lengthwise(plot), ['#00000009', '#ffffff07'], 0.8, 0.5, 3);
};

export const roadMarkings: Coat = (unturned) => {
  const plot = lengthwise(unturned);
  const mark = (from: number, to: number, z: number, colour: string, weight: number) => {
    if ([from, to].every((x) => !isJunction(plot, { x: x * 0.98, z })))
      line(plot.brush, { x: from, z }, { x: to, z }, colour, weight);
  };
  for (const { from, to, length } of across(plot.width, 1.6)) {
    mark(from + length / 4, to - length / 4, 0, ROAD_PAINT, 0.1);
    for (const side of [-1, 1]) mark(from, to, side * (plot.depth / 2 - 0.2), '#d9d4bf55', 0.06);
  }
};

export const trackBed: Coat = (plot) => {
  fill(plot, '#8a7a5c');
  stipple(plot, ['#7d6a4a80', '#ab987480'], 5, 0.12);
};

export const trackRuts: Coat = (unturned) => {
  const { brush, width, depth, land } = lengthwise(unturned);
  const along = (z: number, colour: string, weight: number) =>
    line(brush, { x: -width / 2, z }, { x: width / 2, z }, colour, weight);
  along(0, `${land.dark}50`, depth * 0.14);
  for (const side of [-1, 1]) {
    for (const weight of [0.16, 0.08]) along(side * depth * 0.23, '#54432c26', depth * weight);
  }
};

export const yard: Coat = (plot) => {
  fill(plot, '#6d6a62');
  clip(plot);
  slabs(plot, 2);
  stipple(plot, ['#2a262006', '#2a26200b'], 0.7, 0.7, 1.4);
  cracks(plot);
  trace(plot, -0.7);
  stroke(plot.brush, '#c9a63a80', 0.1, [1, 0.5]);
  border(plot, KERB, 0.18);
};

export const pavement: Coat = (plot) => {
  const paved = { ...plot, width: plot.width + 1.4, depth: plot.depth + 1.4 };
  fill(paved, plot.round ? '#8a867c' : '#6d6a62');
  if (!plot.round) slabs(paved, 0.7);
};

export const runwayMarkings: Coat = (unturned) => {
  const { brush, width, depth, chance } = lengthwise(unturned);
  const stripe = (from: number, to: number, z: number, weight: number, colour = '#e6e2d2d8') =>
    line(brush, { x: from, z }, { x: to, z }, colour, weight);
  const threshold = Math.min(depth * 0.6, width / 8);
  for (const side of [-1, 1]) {
    const fromEnd = (share: number) => side * (width / 2 - threshold * share);
    stripe(-width / 2, width / 2, side * depth * 0.45, 0.1);
    for (const key of across(depth * 0.8, depth / 10))
      stripe(fromEnd(0.2), fromEnd(1.1), key.middle, key.length * 0.55);
    for (const z of [-0.24, 0.24]) stripe(fromEnd(2.4), fromEnd(3.2), z * depth, depth * 0.1);
    for (const skid of across(depth * 0.4, 0.12))
      stripe(fromEnd(chance.between(1.3, 2.2)), fromEnd(chance.between(3, 5)), skid.middle, 0.1, '#14141428');
  }
  for (const { from, middle, length } of across(width - 2.8 * threshold, 3))
    stripe(from + length / 4, middle + length / 4, 0, 0.18);
};
