import { FORMS } from '#shared/geometry/piece';
import { blend, type Paint, type Vec } from '../paint';
import { divide, scatter } from '../plan';
import type { SceneryPiece } from '../scenery-piece';
import { flotsam } from './flotsam';
import type { Site } from './site';

const [CHAR, ASH] = ['#191715', '#5a554e'];
/** Over the mat and a bridge's deck, and far under the top of a base. */
const LEVEL = 0.04;

/** It covers the whole plan, and with it whatever the mat shows of the piece. */
function scorch({ sculpt, width, depth, round, chance, land, scale }: Site): void {
  const contour = (out: number, ragged: number) =>
    divide(0, 2 * Math.PI, Math.PI / 20).map(({ from }): Vec => {
      const [x, z] = [Math.sin(from), Math.cos(from)];
      const reach = out / (round ? 1 : Math.max(Math.abs(x), Math.abs(z)));
      const fringe = chance.between(0.3, 1) * ragged;
      return [x * (reach * (width / 2) + fringe), LEVEL / scale, z * (reach * (depth / 2) + fringe)];
    });
  const burnt: Paint = ([x, , z]) => {
    const out = Math.hypot(x / width, z / depth) * 2;
    return blend(blend(CHAR, ASH, chance.mottle(x, z) * 1.6 - 0.5), land.soil, (out - 0.7) * 0.7);
  };
  sculpt.loft([contour(1, 0.7), ...[0.85, 0.65, 0.45, 0.25, 0].map((out) => contour(out, 0))], burnt);
}

/** What a fallen piece leaves. It has no rule, so it is flat, and has no crisp edge. */
export function remains(site: Site, { form }: SceneryPiece, on: 'ground' | 'water' | 'nothing'): void {
  const { sculpt, chance } = site;
  if (on === 'nothing')
    return scatter(site, 0.4).forEach(({ x, z }) => flotsam(site, [x, chance.between(-2.5, -0.6), z]));
  if (on === 'ground' && FORMS[form].role !== 'surface' && !site.outline) scorch(site);
  for (const { x, z } of scatter(site, on === 'ground' ? 1.3 : 0.3, 0.3)) {
    const size = chance.between(0.15, 0.5);
    const colour = blend(CHAR, form === 'woods' ? '#5b4532' : '#9a9386', chance.between(0.1, 1));
    sculpt.moved([x, 0, z], chance.between(0, 180)).box([0, 0, 0], [size * 1.5, 0.1, size * 0.6], colour);
  }
}
