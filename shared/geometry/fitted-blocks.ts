import { type Block, type Counter, eachCell, slice, volumeOf } from './cell-blocks';
import { AXES, type Axis, cellAt, CELLS, type Vector, type Voxels } from './voxels';

const layerOf = (block: Block, axis: Axis, at: number) => slice(block, axis, at, at + 1);

/** Draws each face in to the surface. One that meets more of the model stays, or a slit would open. */
function drawnIn(block: Block, voxels: Voxels, count: Counter): Block {
  function face(axis: Axis, outward: -1 | 1): number {
    const edge = outward < 0 ? block.from[axis] : block.to[axis];
    const [inner, outer] = outward < 0 ? [edge, edge - 1] : [edge - 1, edge];
    if (edge === 0 || edge === CELLS || count(layerOf(block, axis, outer)) > 0) return edge;
    let furthest = -Infinity;
    eachCell(layerOf(block, axis, inner), (x, y, z) => {
      const reach = voxels[outward < 0 ? 'least' : 'most'][cellAt(x, y, z) * 3 + axis]!;
      furthest = Math.max(furthest, reach * outward);
    });
    return Number.isFinite(furthest) ? furthest * outward : edge;
  }
  return { from: AXES.map((axis) => face(axis, -1)) as Vector, to: AXES.map((axis) => face(axis, 1)) as Vector };
}

const covers = ({ from, to }: Block, x: number, z: number) => x >= from[0] && x < to[0] && z >= from[2] && z < to[2];

const overlap = (a: Block, b: Block) =>
  ([0, 2] as const).every((axis) => a.from[axis] < b.to[axis] && b.from[axis] < a.to[axis]);

/** The height of a block's top around what stands on it, if that is all one level. */
function terraceOf(block: Block, above: Block[], { most }: Voxels): number | undefined {
  const levels = new Set<number>();
  eachCell(layerOf(block, 1, block.to[1] - 1), (x, y, z) => {
    const level = most[cellAt(x, y, z) * 3 + 1]!;
    if (Number.isFinite(level) && !above.some((upper) => covers(upper, x, z)))
      levels.add(Math.round(level * 100) / 100);
  });
  return levels.size === 1 ? [...levels][0] : undefined;
}

/** Blocks of whole cells, drawn in to the model itself, so that a unit on a flat roof stands at its true height. */
export function fittedTo(voxels: Voxels, blocks: Block[], count: Counter): Block[] {
  const fitted = blocks.map((block) => drawnIn(block, voxels, count));
  blocks.forEach((block, index) => {
    const top = block.to[1];
    const above = blocks.filter((upper) => upper.from[1] <= top && upper.to[1] > top && overlap(upper, block));
    const standing = above.filter((upper) => upper.from[1] === top);
    const isCarried = (upper: Block) => count(layerOf(upper, 1, top - 1)) === volumeOf(layerOf(upper, 1, top - 1));
    const terrace = standing.every(isCarried) ? terraceOf(block, above, voxels) : undefined;
    if (terrace === undefined) return;
    fitted[index]!.to[1] = terrace;
    for (const { from } of standing.map((upper) => fitted[blocks.indexOf(upper)]!))
      from[1] = Math.min(from[1], terrace);
  });
  return fitted;
}
