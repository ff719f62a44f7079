import { bestBy } from '../engine/collections';
import { MOST_COLLIDERS, type TerrainModel } from '../formats/model';
import { around, type Block, type Counter, counterOf, shrunk, slice, volumeOf, WHOLE } from './cell-blocks';
import { fittedTo } from './fitted-blocks';
import { AXES, type Axis, CELLS, type TriangleMesh, type Vector, voxelsOf } from './voxels';

/** The most boxes, and how much air two may take in by becoming one, as a share of the model's bulk. */
const DETAILS = {
  block: { most: 1, slack: 0 },
  coarse: { most: 8, slack: 0.02 },
  fine: { most: MOST_COLLIDERS, slack: 0.003 },
};

export type Detail = keyof typeof DETAILS;

/** The model is cut into at most this many blocks before they are joined again. */
const MOST_CUTS = 96;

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
  return fittedTo(voxels, joined(cutUp(count), count, detail), count)
    .map(inShares)
    .toSorted((a, b) => a.at[1] - b.at[1]);
}
