import { bestBy } from '../engine/collections';
import { MOST_COLLIDERS, type TerrainModel } from '../formats/model';
import { AXES, type Axis, cellAt, CELLS, type TriangleMesh, type Vector, type Voxels, voxelsOf } from './voxels';

/** The most boxes, and how much air two may take in by becoming one, as a share of the model's bulk. */
const DETAILS = {
  block: { most: 1, slack: 0 },
  coarse: { most: 8, slack: 0.02 },
  fine: { most: MOST_COLLIDERS, slack: 0.003 },
};

export type Detail = keyof typeof DETAILS;

/** The model is cut into at most this many blocks before they are joined again. */
const MOST_CUTS = 96;

/** The cells from `from`, up to but not including `to`. */
interface Block {
  from: Vector;
  to: Vector;
}

type Counter = (block: Block) => number;

const WHOLE: Block = { from: [0, 0, 0], to: [CELLS, CELLS, CELLS] };

const volumeOf = ({ from, to }: Block) => (to[0] - from[0]) * (to[1] - from[1]) * (to[2] - from[2]);

const slice = ({ from, to }: Block, axis: Axis, start: number, end: number): Block => ({
  from: from.with(axis, start) as Vector,
  to: to.with(axis, end) as Vector,
});

const around = (a: Block, b: Block): Block => ({
  from: [Math.min(a.from[0], b.from[0]), Math.min(a.from[1], b.from[1]), Math.min(a.from[2], b.from[2])],
  to: [Math.max(a.to[0], b.to[0]), Math.max(a.to[1], b.to[1]), Math.max(a.to[2], b.to[2])],
});

function eachCell({ from, to }: Block, visit: (x: number, y: number, z: number) => void): void {
  for (let z = from[2]; z < to[2]; z++) {
    for (let y = from[1]; y < to[1]; y++) for (let x = from[0]; x < to[0]; x++) visit(x, y, z);
  }
}

/** Counts the filled cells of any block in one step, from a table of running totals. */
function counterOf({ filled }: Voxels): Counter {
  const side = CELLS + 1;
  const totals = new Int32Array(side ** 3);
  const at = (x: number, y: number, z: number) => totals[x + side * (y + side * z)]!;
  const count: Counter = ({ from: [x, y, z], to: [X, Y, Z] }) =>
    at(X, Y, Z) - at(x, Y, Z) - at(X, y, Z) - at(X, Y, z) + at(x, y, Z) + at(x, Y, z) + at(X, y, z) - at(x, y, z);
  eachCell(WHOLE, (x, y, z) => {
    const others = count({ from: [x, y, z], to: [x + 1, y + 1, z + 1] });
    totals[x + 1 + side * (y + 1 + side * (z + 1))] = filled[cellAt(x, y, z)]! - others;
  });
  return count;
}

function shrunk(block: Block, count: Counter): Block {
  return AXES.reduce((inner, axis) => {
    let [start, end] = [inner.from[axis], inner.to[axis]];
    while (count(slice(inner, axis, start, start + 1)) === 0) start++;
    while (count(slice(inner, axis, end - 1, end)) === 0) end--;
    return slice(inner, axis, start, end);
  }, block);
}

/** In two, where that best parts the filled cells from the empty. Asking only what a cut saves would leave an arch whole. */
function halves(block: Block, count: Counter): Block[] {
  const mixture = (part: Block) => count(part) * (1 - count(part) / volumeOf(part));
  const cuts: Block[][] = [];
  for (const axis of AXES) {
    const [start, end] = [block.from[axis], block.to[axis]];
    for (let at = start + 1; at < end; at++) cuts.push([slice(block, axis, start, at), slice(block, axis, at, end)]);
  }
  return bestBy(cuts, ([a, b]) => -mixture(a!) - mixture(b!))!.map((half) => shrunk(half, count));
}

function cutUp(count: Counter): Block[] {
  let blocks = [shrunk(WHOLE, count)];
  while (blocks.length < MOST_CUTS) {
    const airiest = bestBy(blocks, (block) => volumeOf(block) - count(block))!;
    if (count(airiest) === volumeOf(airiest)) break;
    blocks = blocks.flatMap((block) => (block === airiest ? halves(block, count) : block));
  }
  return blocks;
}

/** Joins the pair that takes in least air, again and again. */
function joined(cut: Block[], count: Counter, detail: Detail): Block[] {
  const { most, slack } = DETAILS[detail];
  const airIn = (block: Block) => volumeOf(block) - count(block);
  let blocks = cut;
  while (blocks.length > 1) {
    const airs = blocks.map(airIn);
    let best = { both: WHOLE, added: Infinity };
    for (let first = 0; first < blocks.length; first++) {
      for (let second = 0; second < first; second++) {
        const both = around(blocks[first]!, blocks[second]!);
        const added = airIn(both) - airs[first]! - airs[second]!;
        if (added < best.added) best = { both, added };
      }
    }
    const { both, added } = best;
    if (blocks.length <= most && added > slack * count(WHOLE)) break;
    blocks = [...blocks.filter((block) => volumeOf(around(block, both)) > volumeOf(both)), both];
  }
  return blocks;
}

/** Draws each face in to the surface, so that a roof is at its true height. One that meets more of the model stays, or a slit would open. */
function fitted(block: Block, voxels: Voxels, count: Counter): Block {
  function face(axis: Axis, outward: -1 | 1): number {
    const edge = outward < 0 ? block.from[axis] : block.to[axis];
    const layer = (start: number) => slice(block, axis, start, start + 1);
    const [inner, outer] = outward < 0 ? [edge, edge - 1] : [edge - 1, edge];
    if (edge === 0 || edge === CELLS || count(layer(outer)) > 0) return edge;
    let furthest = -Infinity;
    eachCell(layer(inner), (x, y, z) => {
      const reach = voxels[outward < 0 ? 'least' : 'most'][cellAt(x, y, z) * 3 + axis]!;
      furthest = Math.max(furthest, reach * outward);
    });
    return Number.isFinite(furthest) ? furthest * outward : edge;
  }
  return { from: AXES.map((axis) => face(axis, -1)) as Vector, to: AXES.map((axis) => face(axis, 1)) as Vector };
}

function inShares({ from, to }: Block): TerrainModel['colliders'][number] {
  const thousandths = (cells: number) => Math.round((cells / CELLS) * 1000);
  const start = from.map((cells) => Math.min(999, thousandths(cells))) as Vector;
  const size = AXES.map((axis) => Math.max(1, thousandths(to[axis]) - start[axis])) as Vector;
  const middle = (axis: Axis) => (start[axis] + size[axis] / 2 - 500) / 1000;
  return { at: [middle(0), start[1] / 1000, middle(2)], size: size.map((side) => side / 1000) as Vector };
}

/** Boxes that hold all of a stood-up mesh and little else, in shares of its bounds, lowest first. */
export function collidersFor(mesh: TriangleMesh, detail: Detail): TerrainModel['colliders'] {
  const voxels = voxelsOf(mesh);
  const count = counterOf(voxels);
  if (count(WHOLE) === 0) return [inShares(WHOLE)];
  return joined(cutUp(count), count, detail)
    .map((block) => inShares(fitted(block, voxels, count)))
    .toSorted((a, b) => a.at[1] - b.at[1]);
}
