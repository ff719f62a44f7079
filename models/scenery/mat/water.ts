import { range } from '#shared/engine/collections';
import { blend } from '../paint';
import { across, aroundRim, scatter } from '../plan';
import { border, dab, fill, halo, stipple, stroke, type Coat, type Plot } from './plot';

const SAND = '#8d8262';
const DEPTH_STEPS = 7;

/**
 * Water darkens from its banks in opaque steps. Each step is a coat of its own, laid on every piece before the next,
 * so that the pieces of a river run together without seams.
 */
const shelving = (edge: string, middle: string): Coat[] =>
  range(DEPTH_STEPS).map((step) => (plot) => {
    const inset = -Math.min(1.3, plot.depth / 3, plot.width / 3) * (step / DEPTH_STEPS);
    fill(plot, blend(edge, middle, step / (DEPTH_STEPS - 1)).getStyle(), inset, plot.round ? inset : 0.02);
  });

export const deepWater = shelving('#436f76', '#2b4f61');
export const shallowWater = shelving('#778a74', '#5a8585');

/** A coping with a painted line, then the shadow of the wall on the water. */
export const quay: Coat[] = [
  (plot) => fill(plot, '#b0ab9c', 0.75),
  (plot) => fill(plot, '#c9a63a', 0.5),
  (plot) => fill(plot, '#b0ab9c', 0.38),
  (plot) => fill(plot, '#16262e', 0.04),
];

export const dockWater: Coat[] = [
  (plot) => fill(plot, '#2b4f61', -0.12),
  (plot) => stipple(plot, ['#436f7614', '#16303f14'], 0.5, 0.9, 2),
];

export const bank: Coat = (plot) => {
  const { brush, chance, width, depth, round, outline } = plot;
  halo(plot, `${plot.land.scrub}26`, 1.2);
  const shore =
    round || outline
      ? aroundRim(plot, 0.5)
      : across(width, 0.45).flatMap(({ middle }) => [-1, 1].map((side) => ({ x: middle, z: (side * depth) / 2 })));
  for (const spot of shore) dab(brush, spot, SAND, chance.between(0.3, 0.55), 1.5);
  fill(plot, SAND, 0.3);
};

export const waterline: Coat = (plot) => fill(plot, '#5d5540', 0.09);

function ripples(plot: Plot, colour: string): void {
  const { brush, chance } = plot;
  brush.beginPath();
  for (const { x, z } of scatter(plot, 1.1, 0.55)) {
    const reach = chance.between(0.15, 0.5);
    brush.moveTo(x - reach, z);
    brush.bezierCurveTo(x, z - 0.12, x, z + 0.12, x + reach, z);
  }
  stroke(brush, colour, 0.045);
}

export const current: Coat = (plot) => {
  stipple(plot, ['#0b2a4014', '#7fb5c40d'], 0.9, 0.3, 4);
  ripples(plot, '#bfe0e838');
};

/** The bed shows through shallows, which tells them from deep water without relying on colour. */
export const pebbles: Coat = (plot) => {
  stipple(plot, ['#b5ab8830'], 1, 0.5, 2);
  stipple(plot, ['#b9b39ab0', '#5d6f68a0', '#8d927fc0'], 6, 0.12, 1.3);
  ripples(plot, '#ffffff55');
};

export const marsh: Coat = (plot) => {
  fill(plot, '#535c3a');
  stipple(plot, ['#454a2f', '#626b3d'], 2, 0.5, 1.4);
  const pools = scatter(plot, 0.8, 1.05).map((spot) => ({ spot, radius: plot.chance.between(0.2, 0.55) }));
  for (const { spot, radius } of pools) dab(plot.brush, spot, '#3b3d29', radius + 0.08, 1.6);
  for (const { spot, radius } of pools) dab(plot.brush, spot, '#55736c', radius, 1.6);
  stipple(plot, ['#8a9a4c', '#6c7f3e'], 4, 0.08);
  border(plot, '#353d28', 0.14);
};
