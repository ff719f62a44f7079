import { range } from '#shared/engine/collections';
import { shade, type Vec } from '../paint';
import { scatter } from '../plan';
import { FRAMES, LIVERIES } from './shipwrecks';
import type { Model, Site } from './site';

/** A plate, a girder or a solar panel, tumbling. */
export function flotsam({ sculpt, chance }: Site, at: Vec): void {
  const adrift = sculpt.moved(at, chance.between(0, 360)).tilted(chance.within(50), chance.within(50));
  const size = chance.between(0.45, 0.95) ** 2;
  if (chance.happens(0.2)) adrift.box([0, 0, 0], [size + 0.6, 0.1, 0.1], '#8a9099');
  else if (chance.happens(0.1))
    for (const cell of range(3)) adrift.box([cell * 0.34, 0, 0], [0.3, 0.03, 0.55], FRAMES, '#3f63b0');
  else
    adrift.box(
      [0, 0, 0],
      [size, chance.between(0.05, 0.2), size * 0.6],
      FRAMES,
      shade(chance.pick(LIVERIES).plate, chance.between(0.6, 1.3)),
    );
}

export const debrisField: Model = (site) => {
  for (const { x, z } of scatter(site, 2, 0.6)) flotsam(site, [x, site.chance.between(-1.6, 1), z]);
};
