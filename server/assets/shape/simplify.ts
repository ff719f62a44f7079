import { MeshoptSimplifier, type SimplifierFlags } from 'meshoptimizer/simplifier';
import { sum } from '#shared/engine/collections';
import { trianglesIn, WIDTHS, type Mesh } from '../model';
import { welded, withTriangles } from './vertices';

/** Each is rougher than the last. The surface may stray by this share of the mesh's size. */
const ATTEMPTS: { stray: number; flags: SimplifierFlags[] }[] = [
  { stray: 0.02, flags: [] },
  { stray: 0.02, flags: ['Permissive', 'Prune'] },
  { stray: 0.2, flags: ['Permissive'] },
];

/** How much each number of a vertex matters, beside its position. */
const WEIGHTS = { uvs: [0.5, 0.5], colours: [0.1, 0.1, 0.1, 0] };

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
  const [{ positions }, target] = [mesh, triangles * 3];
  const name = mesh.uvs ? 'uvs' : 'colours';
  const painted = mesh[name] && ([positions, 3, mesh[name], WIDTHS[name], WEIGHTS[name], null] as const);

  let { indices } = mesh;
  for (const { stray, flags } of ATTEMPTS) {
    const [fewer] = painted
      ? MeshoptSimplifier.simplifyWithAttributes(indices, ...painted, target, stray, flags)
      : MeshoptSimplifier.simplify(indices, positions, 3, target, stray, flags);
    // Far below the target, it has pruned a model that is all loose pieces.
    if (fewer.length < target / 2 && flags.includes('Prune')) break;
    if (fewer.length <= target) return withTriangles(mesh, fewer);
    indices = fewer;
  }
  return withTriangles(mesh, MeshoptSimplifier.simplifySloppy(mesh.indices, positions, 3, null, target, 1)[0]);
}
