import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Color,
  LoadingManager,
  Mesh,
  type MeshStandardMaterial,
  TextureLoader,
  Vector3,
} from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { mergeGeometries, toCreasedNormals } from 'three/addons/utils/BufferGeometryUtils.js';
import { range, unique } from '#shared/engine/collections';
import { rewind, type Sculpture, type Skin } from './sculpture';

type Part = Mesh<BufferGeometry, MeshStandardMaterial>;

const CREASE = Math.PI / 5;
/** Corners are matched to a fixed precision when normals are made, so the model is brought to this size for it. */
const WORKING_SIZE = 100;

const loader = new GLTFLoader(new LoadingManager().setURLModifier((url) => (url.startsWith('blob:') ? url : 'data:,')));
// Its usual loader fetches each picture's blob, which the Content-Security-Policy allows only to an image element.
loader.register((parser) => {
  parser.textureLoader = new TextureLoader(parser.options.manager);
  return { name: 'image-elements' };
});

/** As plain floats, however it was packed. */
function unpacked({ geometry }: Part, name: string, size: number, usual: number[] = []): BufferAttribute {
  const [source, { count }] = [geometry.attributes[name], geometry.getAttribute('position')];
  const values = new Float32Array(count * size).map(
    (_, place) => (source?.getComponent(Math.floor(place / size), place % size) ?? 1) * (usual[place % size] ?? 1),
  );
  return new BufferAttribute(values, size);
}

const glows = ({ emissive, emissiveMap }: MeshStandardMaterial) =>
  Boolean(emissive) && !emissiveMap && Math.max(...emissive) > 0.5;

/** With its material's colour in its corners, so that parts which differ only in colour are drawn together. */
function baked(part: Part, scale: number): BufferGeometry {
  const { geometry: source, material, matrixWorld } = part;
  const channel = (material.map ?? material.normalMap)?.channel;
  let geometry = new BufferGeometry()
    .setAttribute('position', unpacked(part, 'position', 3))
    .setAttribute('uv', unpacked(part, channel ? `uv${channel}` : 'uv', 2))
    .setAttribute('color', unpacked(part, 'color', 3, [...(glows(material) ? material.emissive : material.color)]))
    .setAttribute('glow', unpacked(part, 'glow', 1, [Number(glows(material))]));
  if (source.hasAttribute('normal')) geometry.setAttribute('normal', unpacked(part, 'normal', 3));
  geometry.setIndex(source.index ? [...source.index.array] : range(source.getAttribute('position').count));
  geometry.applyMatrix4(matrixWorld);
  if (matrixWorld.determinant() < 0) rewind(geometry);
  if (geometry.hasAttribute('normal')) return geometry;
  geometry = toCreasedNormals(geometry.scale(scale, scale, scale), CREASE).scale(1 / scale, 1 / scale, 1 / scale);
  return geometry.setIndex(range(geometry.getAttribute('position').count));
}

function skinOf({ map, normalMap, normalScale, alphaTest, transparent }: MeshStandardMaterial): Skin {
  return {
    ...(map && { map, alphaTest: alphaTest || (transparent ? 0.3 : 0) }),
    ...(normalMap && { normalMap, normalScale }),
  };
}

function isBare(parts: Part[]): boolean {
  const colours = unique(parts.map(({ material }) => material.color.getHex()));
  const { r, g, b } = new Color(colours[0]);
  const isGrey = colours.length === 1 && Math.max(r, g, b) - Math.min(r, g, b) < 0.08;
  return isGrey && !parts.some(({ geometry, material }) => material.map || geometry.hasAttribute('color'));
}

/** Reads a model as the server stores it. */
export async function readGlb(bytes: Uint8Array<ArrayBuffer>): Promise<Sculpture> {
  const { scene } = await loader.parseAsync(bytes.buffer, '');
  const parts: Part[] = [];
  scene.updateMatrixWorld(true);
  scene.traverse((object) => object instanceof Mesh && parts.push(object));
  const longest = Math.max(...new Box3().setFromObject(scene).getSize(new Vector3()));
  if (parts.length === 0 || !(longest > 0)) throw new Error('That model has nothing to show.');

  const keyOf = ({ material: { map, normalMap } }: Part) => `${map?.id} ${normalMap?.id}`;
  const alike = unique(parts.map(keyOf)).map((key) => parts.filter((part) => keyOf(part) === key));
  const groups = alike.map((group) => mergeGeometries(group.map((part) => baked(part, WORKING_SIZE / longest))));
  const geometry = mergeGeometries(groups, true);
  const skins = alike.map(([first]) => skinOf(first!.material));
  for (const texture of skins.flatMap(({ map, normalMap }) => [map ?? [], normalMap ?? []].flat())) {
    Object.assign(texture, { channel: 0, anisotropy: 4 });
  }
  const bounds = new Box3().setFromBufferAttribute(geometry.getAttribute('position') as BufferAttribute);
  return { geometry, bounds, skins, bare: isBare(parts) };
}
