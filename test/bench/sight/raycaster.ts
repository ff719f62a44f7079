import { DoubleSide, Mesh, MeshBasicMaterial, Raycaster, Vector3 } from 'three';
import { ConvexGeometry } from 'three/addons/geometries/ConvexGeometry.js';
import { bodyOfPiece } from '#shared/geometry/piece';
import { samplesOf } from '#shared/geometry/samples';
import { standsAmong } from '#shared/geometry/blockers';
import { eyeOf, silhouetteOf } from '#shared/geometry/silhouette';
import { cornersOf } from '#shared/geometry/solid';
import { bodyOf, fielded } from '#shared/skirmish/units';

/** A ray that starts inside a solid is stopped by it too. */
const material = new MeshBasicMaterial({ side: DoubleSide });

/** Both of three's own early-outs, the sphere and the box, are ready before any timing. */
function meshOf(solid) {
  const geometry = new ConvexGeometry(cornersOf(solid).map((corner) => new Vector3().copy(corner)));
  geometry.computeBoundingSphere();
  geometry.computeBoundingBox();
  return new Mesh(geometry, material);
}

/** The hidden share as a three.js scene would give it: a mesh for each solid, and a ray for each sample. */
export function raycasterFor(battle) {
  const terrain = battle.terms.field.pieces
    .map(bodyOfPiece)
    .flatMap(({ role, solids }) => solids.map((solid) => ({ solid, role, mesh: meshOf(solid) })));
  const suits = fielded(battle).map((unit) => ({ unit, meshes: silhouetteOf(bodyOf(battle, unit)).map(meshOf) }));
  const [raycaster, origin, direction] = [new Raycaster(), new Vector3(), new Vector3()];

  function meshesFor(pair) {
    const bodies = pair.map((unit) => bodyOf(battle, unit));
    const hides = ({ role, solid }) => role !== 'screen' || !bodies.some((body) => standsAmong(body, solid));
    const bystanders = suits.filter(({ unit }) => !pair.includes(unit));
    return [...terrain.filter(hides).map(({ mesh }) => mesh), ...bystanders.flatMap(({ meshes }) => meshes)];
  }

  return (looker, target) => {
    const meshes = meshesFor([looker, target]);
    origin.copy(eyeOf(bodyOf(battle, looker)));
    let [hidden, visible] = [0, 0];
    for (const sample of [...samplesOf(silhouetteOf(bodyOf(battle, target)), origin)].flat()) {
      raycaster.far = direction.subVectors(sample, origin).length();
      raycaster.set(origin, direction.normalize());
      if (raycaster.intersectObjects(meshes, false).length > 0) hidden += sample.weight;
      else visible += sample.weight;
    }
    return hidden / (hidden + visible);
  };
}
