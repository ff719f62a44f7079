import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  OrthographicCamera,
  Scene,
  Vector3,
  WebGLRenderer,
} from 'three';
import { miniatureMaterial } from '#models/miniatures/miniature';
import { type Stance, UP_AXES } from '#shared/formats/model';
import { dressed, rotationOf, type Sculpture } from './sculpture';

export const TURNS: Stance['turn'][] = [0, 90, 180, 270];

const PIXELS = 88;

/** The background position that shows one stance of the sheet. */
export const cellOf = ({ up, turn }: Stance): string =>
  `${UP_AXES.indexOf(up) * 20}% ${(TURNS.indexOf(turn) * 100) / 3}%`;

function picture(scene: Scene): string | null {
  const [columns, rows] = [UP_AXES.length, TURNS.length];
  try {
    const renderer = new WebGLRenderer({ antialias: true, alpha: true });
    renderer.setSize(columns * PIXELS, rows * PIXELS, false);
    renderer.render(scene, new OrthographicCamera(-0.5, columns - 0.5, 0.5, 0.5 - rows, -2, 2));
    const url = renderer.domElement.toDataURL();
    renderer.dispose();
    renderer.forceContextLoss();
    return url;
  } catch {
    return null;
  }
}

/** One picture of a model in every stance: a column for each way up, and a row for each turn. Null without WebGL. */
export function stanceSheet({ geometry, bounds, skins }: Sculpture): string | null {
  const materials = dressed(skins, miniatureMaterial);
  const lamp = new DirectionalLight('#fff0d8', 1.8);
  lamp.position.set(-0.6, 1, 1);
  const scene = new Scene().add(lamp, new HemisphereLight('#dfeaff', '#5d5648', 1.2));
  UP_AXES.forEach((up, column) =>
    TURNS.forEach((turn, row) => {
      const mesh = new Mesh(geometry, materials);
      bounds.getCenter(mesh.position).negate();
      const cell = new Group().add(mesh);
      cell.quaternion.setFromRotationMatrix(rotationOf({ up, turn }));
      cell.rotateOnWorldAxis(new Vector3(0, 1, 0), -0.25).rotateOnWorldAxis(new Vector3(1, 0, 0), 0.25);
      cell.scale.setScalar(1 / bounds.getSize(new Vector3()).length());
      cell.position.set(column, -row, 0);
      scene.add(cell);
    }),
  );
  const url = picture(scene);
  for (const resource of [geometry, ...materials]) resource.dispose();
  return url;
}
