import { Box3, type Mesh, MathUtils, type PerspectiveCamera, Vector3 } from 'three';
import type { Chance } from '#models/scenery/chance';
import type { Model } from './casting';

interface Shot {
  /** In degrees: how far it turns from the camera, how far the camera looks down, and how far that tilts. */
  turn: number;
  down: number;
  roll: number;
  /** What is looked at, and how much shows above and below that. */
  at: Vector3;
  half: number;
}

function shotOf(family: Model['family'], bounds: Box3, chance: Chance, lively: boolean): Shot {
  const [at, size] = [bounds.getCenter(new Vector3()), bounds.getSize(new Vector3())];
  const [turn, roll] = [chance.between(28, 48), chance.within(lively ? 16 : 7)];
  const across = Math.max(size.x, size.z);
  switch (family) {
    case 'angular':
    case 'rounded': {
      // From the knees or the waist up, and from below, so that it towers.
      const half = chance.between(1.6, 2.15);
      const chest = new Vector3(0, 5.55 - half, 0.5);
      return { turn: turn - chance.between(0, 22), down: chance.between(-18, -4), roll, at: chest, half };
    }
    case 'mobile-armour':
      return { turn: turn - 10, down: -8, roll, at: at.setY(5), half: 3.7 };
    case 'vehicle':
      return {
        turn,
        down: 10,
        roll: 0,
        at: at.setY(at.y + size.y * 0.15),
        half: Math.max(across * 0.42, size.y * 0.7),
      };
    case 'infantry':
      return { turn, down: 16, roll: 0, at, half: Math.max(across * 0.44, size.y * 0.8) };
    case 'warship':
      return {
        turn: turn + 8,
        down: chance.between(6, 18),
        roll,
        at: at.setZ(at.z + 0.3).setY(at.y - 0.3),
        half: across * 0.37,
      };
    default:
      return { turn, down: 26, roll: roll * 2, at, half: Math.max(across * 0.44, size.y * 0.6) };
  }
}

/** Turns it towards `side`, which is 1 for the right of the picture and −1 for the left. */
export function frame(
  camera: PerspectiveCamera,
  mesh: Mesh,
  { family }: Model,
  chance: Chance,
  side: number,
  lively: boolean,
): void {
  const { turn, down, roll, at, half } = shotOf(family, new Box3().setFromObject(mesh), chance, lively);
  mesh.rotation.y = MathUtils.degToRad(turn * side);
  // Mirrored, so that its weapon stands clear of its body whichever way it faces.
  mesh.scale.x = -side;
  at.multiply(mesh.scale).applyEuler(mesh.rotation);
  const [distance, pitch] = [half / Math.tan(MathUtils.degToRad(camera.fov / 2)), MathUtils.degToRad(down)];
  camera.position.set(0, Math.sin(pitch), Math.cos(pitch)).multiplyScalar(distance).add(at);
  camera.lookAt(at);
  camera.rotateZ(MathUtils.degToRad(roll));
}
