import { blend, shade } from '../paint';
import { across, aroundRim, divide, heartOf } from '../plan';
import { border, clip, fill, halo, line, stipple, stroke, trace, type Coat } from './plot';

// Players judge movement by these, so each area with a rule ends in a crisp line.

const CROPS = [
  { furrow: '#8a7545', crop: '#a8955a' },
  { furrow: '#62503b', crop: '#78634a' },
  { furrow: '#65603f', crop: '#647a45' },
  { furrow: '#737343', crop: '#8b8d52' },
] as const;

export const field: Coat = (plot) => {
  const { brush, width, depth, chance } = plot;
  const { furrow, crop } = chance.pick(CROPS);
  halo(plot, `${plot.land.scrub}30`, 0.55);
  fill(plot, furrow);
  clip(plot);
  for (const { middle: z, length } of across(depth * 0.95, 0.4)) {
    const end = width / 2 - chance.between(0.2, 0.35);
    line(brush, { x: -end, z }, { x: end, z }, crop, length * chance.between(0.5, 0.7));
  }
  stipple(plot, [`${furrow}50`, `${crop}50`], 3, 0.2, 2);
};

export const forestFloor: Coat = (plot) => {
  fill(plot, blend('#485231', plot.land.dark, 0.15).getStyle());
  stipple(plot, ['#54462c70', '#33421f70', '#55663070'], 2, 0.55);
  stipple(plot, ['#8a7438', '#6b7d38', '#7a552e'], 5, 0.06);
  border(plot, '#2c331d', 0.14);
};

export const rubbleBed: Coat = (plot) => {
  halo(plot, '#8d857424', 0.6);
  fill(plot, '#736b5e');
  stipple(plot, ['#332e2930', '#a59b8740'], 1.5, 0.6);
  stipple(plot, ['#a39c8e', '#4d4740', '#8c5640'], 10, 0.08, 1.4);
  border(plot, '#3e3932', 0.12);
};

/** Ragged beds of rock, each further in and darker than the last. */
export const ravine: Coat = (plot) => {
  const { brush, width, depth, chance, land } = plot;
  const reach = Math.min(width, depth) * 0.44;
  halo(plot, `${land.soil}50`, 0.6);
  fill(plot, shade(land.rock, 0.7).getStyle());
  for (const { to: down } of divide(0, 1, 1 / 5)) {
    brush.beginPath();
    for (const { x, z } of aroundRim(plot, 0.45, reach * down)) {
      brush.lineTo(x + chance.within(reach * 0.1), z + chance.within(reach * 0.1));
    }
    brush.fillStyle = shade(blend(land.rock, land.soil, 0.6), 0.03 + 0.6 * (1 - down) ** 2).getStyle();
    brush.fill();
    stroke(brush, '#00000038', 0.05);
  }
  border(plot, '#332c22', 0.1);
};

/** The border and the sign of all Dangerous ground. */
export const danger: Coat = (plot) => {
  border(plot, '#e2dbc6', 0.18);
  border(plot, '#b5382a', 0.18, [0.45, 0.45]);
  const size = Math.min(0.8, plot.width / 5, plot.depth / 5);
  const [{ brush }, { x, z }] = [plot, heartOf(plot)];
  brush.translate(x, z);
  brush.beginPath();
  brush.moveTo(0, -size);
  for (const side of [1, -1]) brush.lineTo(side * size, size * 0.7);
  brush.closePath();
  stroke(brush, '#b5382a', size * 0.22);
  line(brush, { x: 0, z: -size * 0.35 }, { x: 0, z: size * 0.15 }, '#eee8d8', size * 0.16);
  line(brush, { x: 0, z: size * 0.27 }, { x: 0, z: size * 0.43 }, '#eee8d8', size * 0.16);
};

export const minefield: Coat = (plot) => {
  fill(plot, `${plot.land.soil}b0`);
  stipple(plot, ['#3d2f2030', '#3d2f2048'], 1.2, 0.32);
  danger(plot);
};

export const trodden: Coat = (plot) => halo(plot, `${plot.land.soil}48`, 1.3);

export const contactShadow: Coat = (plot) => halo(plot, '#100e0a17', 0.65);

export const unknownArea: Coat = (plot) => {
  fill(plot, '#a39d9070');
  trace(plot);
  stroke(plot.brush, '#33302a', 0.12, [0.4, 0.2]);
};
