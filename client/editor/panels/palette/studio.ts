import {
  CanvasTexture,
  DirectionalLight,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  OrthographicCamera,
  PlaneGeometry,
  Scene,
  SRGBColorSpace,
  Vector3,
  WebGLRenderer,
} from 'three';
import { LANDS } from '#models/scenery/lands';
import { buildScenery, paintMat, type SceneryPiece } from '#models/scenery/scenery';
import type { PieceKind } from '#shared/formats/map';
import { SPACE_KINDS } from './groups';

export const THUMBNAIL = { width: 152, height: 108 };

/** In inches. Each kind has a square of one shared mat, as painting a mat is slow. */
const PLOT = 30;
const LONGEST = 14;
const TO_CAMERA = new Vector3(0.55, 0.75, 1).normalize();

function laidOut(kinds: PieceKind[], columns: number): SceneryPiece[] {
  return kinds.map(({ id, form, size: [width, height, depth] }, index) => ({
    kind: id,
    form,
    size: [Math.min(width, LONGEST), height, depth],
    at: [((index % columns) + 0.5) * PLOT, (Math.floor(index / columns) + 0.5) * PLOT],
    rotation: 0,
  }));
}

function cameraOn({ at: [x, z], size: [width, height, depth] }: SceneryPiece): OrthographicCamera {
  const aspect = THUMBNAIL.width / THUMBNAIL.height;
  const half = Math.max((width * 0.88 + depth * 0.48) / aspect, height * 0.84 + width * 0.26 + depth * 0.48) * 0.54;
  const camera = new OrthographicCamera(-half * aspect, half * aspect, half, -half, 1, 100);
  camera.position.set(x, height / 2, z).addScaledVector(TO_CAMERA, 40);
  camera.lookAt(x, height / 2, z);
  return camera;
}

/** Pictures the kinds one at a time, all with one renderer, which is given up after the last. */
export function* photograph(kinds: PieceKind[]): Generator<[kind: string, picture: HTMLCanvasElement]> {
  const columns = Math.ceil(Math.sqrt(kinds.length));
  const [pieces, side] = [laidOut(kinds, columns), columns * PLOT];
  const renderer = new WebGLRenderer({ antialias: true });
  renderer.setSize(THUMBNAIL.width, THUMBNAIL.height, false);

  const map = new CanvasTexture(paintMat({ width: side, depth: side, mat: 'grass' }, pieces));
  Object.assign(map, { colorSpace: SRGBColorSpace, generateMipmaps: false, minFilter: map.magFilter });
  const sheet = new PlaneGeometry(side, side).rotateX(-Math.PI / 2).translate(side / 2, 0, side / 2);
  const ground = new Mesh(sheet, new MeshBasicMaterial({ map }));
  const paint = new MeshLambertMaterial({ vertexColors: true });
  const sun = new DirectionalLight('#fff4e0', 2.4);
  sun.position.set(-0.4, 1, 0.8);
  const scene = new Scene().add(ground, sun, new HemisphereLight('#dfe9ff', '#6b6455', 1.5));

  try {
    for (const piece of pieces) {
      const model = new Mesh(buildScenery({ pieces: [piece] }), paint);
      ground.visible = !SPACE_KINDS.includes(piece.kind);
      renderer.setClearColor(ground.visible ? LANDS.grass.dark : '#16213c');
      renderer.render(scene.add(model), cameraOn(piece));
      const picture = Object.assign(document.createElement('canvas'), THUMBNAIL);
      picture.getContext('2d')?.drawImage(renderer.domElement, 0, 0);
      scene.remove(model);
      model.geometry.dispose();
      yield [piece.kind, picture];
    }
  } finally {
    renderer.dispose();
    renderer.forceContextLoss();
  }
}
