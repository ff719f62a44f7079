import { blend, shade } from '../paint';
import { across, aroundRim } from '../plan';
import { border, clip, fill, halo, line, stipple, stroke, type Coat } from './plot';
import { lengthwise } from './roads';

export const crater: Coat = (plot) => {
  const { brush, width, depth, chance, land } = plot;
  const earth = blend(land.soil, '#5c4c3a', 0.5);
  for (const { x, z } of aroundRim(plot, 0.3)) {
    const thrown = chance.between(1.05, 1.45);
    line(brush, { x, z }, { x: x * thrown, z: z * thrown }, '#241d1524', chance.between(0.1, 0.4));
  }
  halo(plot, '#241d1514', 0.7);
  fill(plot, shade(earth, 1.3).getStyle());
  clip(plot);
  const bowl = brush.createRadialGradient(0, 0, 0, 0, 0, 1);
  bowl.addColorStop(0, shade(earth, 0.25).getStyle());
  bowl.addColorStop(0.7, shade(earth, 0.6).getStyle());
  bowl.addColorStop(1, shade(earth, 1.3).getStyle());
  brush.save();
  brush.scale(width * 0.42, depth * 0.42);
  brush.fillStyle = bowl;
  brush.beginPath();
  brush.arc(0, 0, 1, 0, 2 * Math.PI);
  brush.fill();
  brush.restore();
  stipple(plot, ['#00000030', '#ffffff20'], 6, 0.1);
  border(plot, shade(earth, 0.4).getStyle(), 0.08);
};

/** Spoil, with a cut that steps from side to side, and duckboards along its floor. */
export const trench: Coat = (unturned) => {
  const plot = lengthwise(unturned);
  const { brush, width, depth, land } = plot;
  halo(plot, `${land.soil}40`, 0.5);
  fill(plot, blend(land.soil, '#7a6446', 0.6).getStyle());
  stipple(plot, ['#3d2f2040', '#c4b08a40'], 7, 0.12);
  border(plot, '#463a29', 0.08);
  clip(plot);
  brush.beginPath();
  for (const { from, to, index } of across(width - 0.7, 1.5)) {
    for (const x of [from + 0.15, to - 0.15]) brush.lineTo(x, depth * (index % 2 ? 0.14 : -0.14));
  }
  stroke(brush, '#b5a174', depth * 0.52, [0.3, 0.05]);
  stroke(brush, '#211a12', depth * 0.34);
  stroke(brush, '#6b563a', depth * 0.16, [0.1, 0.06]);
};

export const dumpFloor: Coat = (plot) => {
  halo(plot, `${plot.land.soil}40`, 0.7);
  fill(plot, '#6f6a5c');
  stipple(plot, ['#332e2920', '#a59b8730'], 2, 0.4);
  border(plot, '#d1aa35', 0.22);
  border(plot, '#2a2926', 0.22, [0.35, 0.35]);
};
