import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import { sum } from '#shared/engine/collections';
import { trianglesIn, WIDTHS, type Mesh } from '../model';
import { welded, withTriangles } from './vertices';

/** How far the surface may move, as a share of the mesh's size, before a rougher method is tried. */
const STRAY = 0.02;
const COLOUR_WEIGHTS = [0.1, 0.1, 0.1, 0];

/** First keeping every seam and loose piece, then not. */
const ATTEMPTS: SimplifierFlags[][] = [[], ['Permissive', 'Prune']];

/** Shares out a budget by the square root of size, so that a small piece is not ground to nothing beside a large one. */
export function sharesOf(counts: number[], budget: number): number[] {
  const shares = [...counts];
  const smallestFirst = counts.map((count, at) => ({ count, at })).sort((a, b) => a.count - b.count);
  let left = budget;
  smallestFirst.forEach(({ count, at }, rank) => {
    const weights = sum(smallestFirst.slice(rank).map((other) => Math.sqrt(other.count)));
    left -= shares[at] = Math.min(count, Math.floor(left * (Math.sqrt(count) / weights)));
  });
  return shares;
}

/** At most this many triangles. The normals are dropped, since they would hold every hard edge in place. */
export async function simplified(dense: Mesh, triangles: number): Promise<Mesh> {
  if (trianglesIn(dense) <= triangles) return dense;
  await MeshoptSimplifier.ready;
  const mesh = welded({ ...dense, normals: undefined });
  const { positions, colours, uvs } = mesh;
  const target = triangles * 3;
  const [values, width, weights] = uvs ? [uvs, WIDTHS.uvs, [0.5, 0.5]] : [colours, WIDTHS.colours, COLOUR_WEIGHTS];

  let { indices } = mesh;
  for (const flags of ATTEMPTS) {
    [indices] = values
      ? MeshoptSimplifier.simplifyWithAttributes(
          indices,
          positions,
          3,
          values,
          width,
          weights,
          null,
          target,
          STRAY,
          flags,
        )
      : MeshoptSimplifier.simplify(indices, positions, 3, target, STRAY, flags);
    // Far below the target, it has pruned a model that is all loose pieces.
    if (indices.length < target / 2 && flags.includes('Prune')) break;
    if (indices.length <= target) return withTriangles(mesh, indices);
  }
  return withTriangles(mesh, MeshoptSimplifier.simplifySloppy(mesh.indices, positions, 3, null, target, 1)[0]);
}
