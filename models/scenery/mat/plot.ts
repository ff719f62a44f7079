import type { Point } from '#shared/geometry/measure';
import { SHAPES } from '#shared/geometry/solid';
import type { Land } from '../lands';
import { grown, scatter, type Plan } from '../plan';
import type { SceneryPiece } from '../scenery-piece';
import { rectangle, ring } from '../sculpt';

export type Brush = CanvasRenderingContext2D;

/** A piece's patch of the mat. The brush is in the piece's own frame, in model inches, with canvas y along z. */
export interface Plot extends Plan {
  brush: Brush;
  land: Land;
  piece: SceneryPiece;
  /** Every piece on the table, this one included. */
  pieces: readonly SceneryPiece[];
}

export type Coat = (plot: Plot) => void;

/** Traces the outline that the rules use, grown by some inches at its sides and at its ends. */
export function trace({ brush, width, depth, round, outline }: Plot, sides = 0, ends = sides): void {
  const [long, broad] = [Math.max(0.001, width + 2 * ends), Math.max(0.001, depth + 2 * sides)];
  const corners = round ? ring(SHAPES.drum.sides, [long / 2, 0], broad / long) : rectangle([0, 0, 0], long, broad);
  brush.beginPath();
  for (const { x, z } of outline ? grown(outline, sides) : corners.map(([x, , z]) => ({ x, z }))) brush.lineTo(x, z);
  brush.closePath();
}

/** Keeps the rest of a coat inside the outline. */
export function clip(plot: Plot): void {
  trace(plot);
  plot.brush.clip();
}

export function fill(plot: Plot, colour: string, sides = 0, ends = sides): void {
  trace(plot, sides, ends);
  plot.brush.fillStyle = colour;
  plot.brush.fill();
}

export function stroke(brush: Brush, colour: string, weight: number, dashes: number[] = []): void {
  brush.strokeStyle = colour;
  brush.lineWidth = weight;
  brush.setLineDash(dashes);
  brush.stroke();
}

/** A line just inside the outline, so that its outer edge is the edge that the rules use. */
export function border(plot: Plot, colour: string, weight: number, dashes?: number[]): void {
  trace(plot, -weight / 2);
  stroke(plot.brush, colour, weight, dashes);
}

/** Fades a see-through colour outwards from the outline. Rings cost far less than a canvas blur. */
export function halo(plot: Plot, colour: string, reach: number): void {
  for (const share of [1, 0.75, 0.5, 0.3, 0.15]) {
    trace(plot);
    stroke(plot.brush, colour, 2 * reach * share);
  }
}

export function line(brush: Brush, from: Point, to: Point, colour: string, weight: number): void {
  brush.beginPath();
  brush.moveTo(from.x, from.z);
  brush.lineTo(to.x, to.z);
  stroke(brush, colour, weight);
}

export function dab(brush: Brush, { x, z }: Point, colour: string, radius: number, stretch = 1): void {
  brush.beginPath();
  brush.ellipse(x, z, radius * stretch, radius, 0, 0, 2 * Math.PI);
  brush.fillStyle = colour;
  brush.fill();
}

/** Dabs of up to `radius`, all inside the outline. */
export function stipple(
  plot: Plot,
  colours: readonly [string, ...string[]],
  density: number,
  radius: number,
  stretch = 1,
) {
  const { brush, chance, scale } = plot;
  for (const spot of scatter(plot, density * Math.min(1, scale), radius * stretch)) {
    dab(brush, spot, chance.pick(colours), radius * chance.between(0.4, 1), stretch);
  }
}
