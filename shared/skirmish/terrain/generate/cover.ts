import { bestBy, range } from '../../../engine/collections';
import { ahead, bearing, distance, type Point } from '../../../geometry/measure';
import { clearance } from '../../../geometry/outline';
import { bodyOfPiece } from '../../../geometry/piece';
import type { Shape, Solid } from '../../../geometry/solid';
import { distanceFrom } from './footprint';
import type { Laid, Site } from './site';

const SPOTS = 600;
/** In inches: how near a piece must be to shelter a suit, and how far off the enemy stands. */
const [CLOSE_BY, FIRING_RANGE] = [6.4, 18];
/** In inches: a suit has cover if it is hidden up to this height, at a point this far to either side of its middle. */
const [THIGH, ASIDE, EYE] = [1.8, 0.35, 4.6];
/** The shares of a shape's breadth and height that surely hide. */
const BULK: Record<Shape, [breadth: number, height: number]> = {
  box: [1, 1],
  gable: [1, 0.9],
  drum: [0.88, 1],
  mound: [0.65, 0.95],
  crown: [0.7, 0.9],
};

/** A place to stand, with a unit vector towards the enemy. */
interface Stand {
  at: Point;
  forward: Point;
  side: number;
  state: 'open' | 'sheltered' | 'built-on';
}

function hides({ at, size, sin, cos, shape }: Solid, { at: suit, forward }: Stand, aside: number): boolean {
  const [breadth, height] = BULK[shape];
  const [x, z] = [suit.x + forward.z * aside - at.x, suit.z - forward.x * aside - at.z];
  const slab = (start: number, step: number, extent: number) =>
    [-1, 1].map((face) => ((face * extent * breadth) / 2 - start) / (step || 1e-9));
  const along = slab(x * cos - z * sin, forward.x * cos - forward.z * sin, size.x);
  const across = slab(x * sin + z * cos, forward.x * sin + forward.z * cos, size.z);
  const enters = Math.max(Math.min(...along), Math.min(...across));
  const leaves = Math.min(Math.max(...along), Math.max(...across));
  return enters > 0 && enters < leaves && size.y * height > THIGH + ((EYE - THIGH) * enters) / FIRING_RANGE;
}

/** Estimates how much of the ground nearest each zone gives cover. It works on the plan, so it needs no Rapier. */
export class Cover {
  private readonly stands: Stand[];
  private counted = 0;

  constructor(private readonly site: Site) {
    const { width, depth } = site.brief.table;
    const line = (length: number) => {
      const count = Math.round(length / Math.sqrt((width * depth) / SPOTS));
      return range(count).map((step) => ((step + 0.5) * length) / count);
    };
    this.stands = line(width).flatMap((x) =>
      line(depth).map((z): Stand => {
        const at = { x, z };
        const side = this.sideAt(at);
        const enemy = bestBy(site.zones.toSpliced(side, 1), (zone) => -distance(at, zone.at))?.at ?? at;
        return { at, side, forward: ahead({ x: 0, z: 0 }, bearing(at, enemy), 1), state: 'open' };
      }),
    );
  }

  sideAt({ x, z }: Point): number {
    const gaps = this.site.zones.map((zone) => distanceFrom(zone, x, z));
    return gaps.indexOf(Math.min(...gaps));
  }

  private count({ kind, piece, print }: Laid): void {
    if (!kind.conceals && (piece.size ?? kind.size)[1] < THIGH) return;
    const { role, outline, solids } = bodyOfPiece({ ...kind, ...piece, size: piece.size ?? kind.size });
    for (const stand of this.stands) {
      const gap = distanceFrom(print, stand.at.x, stand.at.z);
      if (gap > CLOSE_BY || stand.state === 'built-on') continue;
      const isInside = gap <= 0 && clearance(outline, stand.at) <= 0;
      const isBehind = (solid: Solid) => hides(solid, stand, ASIDE) || hides(solid, stand, -ASIDE);
      if (isInside && (role === 'platform' || role === 'obstacle')) stand.state = 'built-on';
      else if (stand.state === 'open' && (isInside ? kind.conceals : solids.some(isBehind))) stand.state = 'sheltered';
    }
  }

  /** By side, with all that has been laid so far. */
  shares(): number[] {
    for (const laid of this.site.laid.slice(this.counted)) this.count(laid);
    this.counted = this.site.laid.length;
    return this.site.zones.map((_, side) => {
      const own = this.stands.filter((stand) => stand.side === side && stand.state !== 'built-on');
      return (own.filter(({ state }) => state === 'sheltered').length + 1) / (own.length + 1);
    });
  }
}
