import { shade } from '../paint';
import { across, aroundRim, scatter } from '../plan';
import { boulder, tuft } from './lumps';
import type { Model, Site } from './site';
import { LAYER } from './walls';

// These kinds are painted on the mat and hide nothing, so what stands on them stays ankle high.

const STONE = '#b0a794';

const DECK = 0.02;

/** It is modelled, not painted, so that the water is there when the bridge has gone. */
function roadway({ sculpt, width, depth, chance, scale }: Site): void {
  const level = (layer: number) => (DECK * layer) / scale;
  for (const along of across(width, 0.7)) {
    for (const beside of across(depth, 0.7)) {
      sculpt.slab(
        [along.middle, level(1), beside.middle],
        along.length,
        beside.length,
        shade('#807c72', chance.between(0.88, 1.1)),
      );
    }
  }
  sculpt.slab([0, level(2), 0], width * 0.44, depth, '#535453');
  for (const { middle, length } of across(depth, 1.6)) sculpt.slab([0, level(3), middle], 0.1, length / 2, '#bcb8a8');
}

/** A bridge is turned like the river that it spans: water runs along x, and traffic along z. */
export const bridge: Model = (site) => {
  const { sculpt, width, depth, chance } = site;
  roadway(site);
  for (const side of [-1, 1]) {
    const parapet = sculpt.moved([side * (width / 2 - 0.2), 0, 0]);
    for (const { middle, length } of across(depth, 0.5)) {
      const height = 0.44 - 0.7 * (middle / depth) ** 2;
      const stone = shade(STONE, chance.between(0.8, 1.1));
      parapet.box([0, 0, middle], [0.3, height, length], shade(stone, 0.7), stone);
    }
    for (const middle of [-1, -1 / 3, 1 / 3, 1].map((share) => share * (depth / 2 - 0.28))) {
      parapet.box([0, 0, middle], [0.46, 0.48, 0.46], shade(STONE, 0.75));
      parapet.box([0, 0.48, middle], [0.56, 0.07, 0.56], shade(STONE, 1.15));
    }
  }
};

export const marsh: Model = (site) => {
  const { sculpt, chance, scale } = site;
  for (const { x, z } of scatter(site, 3 * Math.min(1, scale), 0.3)) {
    if (chance.blotch(x * 0.7, z * 0.7) > 0.4) tuft(sculpt, chance, [x, 0, z], chance.between(0.3, 0.52), '#7f8c44');
  }
};

export const minefield: Model = (site) => {
  const { sculpt } = site;
  for (const { x, z } of aroundRim(site, 2.6, 0.3)) {
    const post = sculpt.moved([x, 0, z], (Math.atan2(x, z) * 180) / Math.PI);
    post.box([0, 0, 0], [0.05, 0.4, 0.05], '#4a3728');
    for (const turn of [0, 180]) {
      const sign = post.moved([0, 0.36, 0], turn).tilted(0, 45);
      sign.panel([0, -0.15, 0.03, 0.3, 0.3], '#c23a2b');
      sign.panel([0, -0.06, 0.03 + LAYER, 0.12, 0.12], '#eee8d8');
    }
  }
  for (const { x, z } of scatter(site, 0.35, 0.9)) {
    // prettier-ignore
    sculpt.moved([x, 0, z]).lathe(8, [[0.17, 0], [0.15, 0.05], [0.06, 0.06]], '#4a5039', '#a8442f');
  }
};

export const crater: Model = (site) => {
  const { sculpt, chance, land } = site;
  for (const { x, z } of aroundRim(site, 0.4, 0.3)) {
    boulder(
      sculpt,
      chance,
      [x + chance.within(0.15), 0, z + chance.within(0.15)],
      chance.between(0.08, 0.26),
      land.soil,
    );
  }
};
