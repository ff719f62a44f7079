import { Logger, WebIO, type Document, type JSONDocument } from '@gltf-transform/core';
import * as extensions from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { MeshoptDecoder } from 'meshoptimizer/decoder';
import { trianglesIn, type Part } from '../../model';
import type { Surroundings } from '../../sources';
import { damaged, limitTriangles, Unusable } from '../../unusable';
import { checkClaims, shownNodes } from './claims';
import { openContainer, type Container } from './container';
import { finishOf } from './material';
import type { Outline } from './outline';
import { placed, placesOf, poseOf } from './placing';
import { partOf } from './primitive';

const EXTENSIONS = [
  extensions.KHRDracoMeshCompression,
  extensions.EXTMeshoptCompression,
  extensions.KHRMeshQuantization,
  extensions.EXTMeshGPUInstancing,
  extensions.KHRTextureTransform,
  extensions.KHRMaterialsPBRSpecularGlossiness,
  extensions.KHRMaterialsTransmission,
  extensions.EXTTextureWebP,
  // Known only so that their textures can be left out with a warning.
  extensions.EXTTextureAVIF,
  extensions.KHRTextureBasisu,
];

/** What changes only how a model is lit or animated can be done without, even if the file insists. */
const DISPENSABLE = /material|light|anim|xmp|visibility/i;

/** The two meshopt extensions have one layout and one decoder, and the library knows only the older name. */
function settleExtensions(json: Outline): void {
  const renamed = (name: string) => name.replace('KHR_meshopt', 'EXT_meshopt');
  for (const { extensions: used } of json.bufferViews)
    if (used) used.EXT_meshopt_compression ??= used.KHR_meshopt_compression;
  const isKnown = (name: string) => EXTENSIONS.some(({ EXTENSION_NAME }) => EXTENSION_NAME === name);
  const required = json.extensionsRequired.map(renamed);
  const unknown = required.find((name) => !isKnown(name) && !DISPENSABLE.test(name));
  if (unknown) throw new Unusable(`The model needs the extension ${unknown.slice(0, 60)}. Export it without.`);
  json.extensionsRequired = required.filter(isKnown);
  json.extensionsUsed = [...json.extensionsUsed.map(renamed), ...required].filter(isKnown);
}

async function documentOf(container: Container): Promise<Document> {
  const usesDraco = container.json.extensionsUsed.includes(extensions.KHRDracoMeshCompression.EXTENSION_NAME);
  await MeshoptDecoder.ready;
  return new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS)
    .registerDependencies({
      'meshopt.decoder': MeshoptDecoder,
      'draco3d.decoder': usesDraco && (await draco.createDecoderModule()),
    })
    .readJSON(container as unknown as JSONDocument);
}

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => (known.has(key) ? known : known.set(key, make(key))).get(key) as Value;
}

function partsOf(document: Document, shown: Set<number>): Part[] {
  const [finish, pose] = [once(finishOf), once(poseOf)];
  const loose = once((primitive: Parameters<typeof partOf>[0]) => partOf(primitive, finish(primitive.getMaterial())));
  let triangles = 0;
  return document
    .getRoot()
    .listNodes()
    .flatMap((node, at) => {
      const [mesh, skin] = [node.getMesh(), node.getSkin()];
      if (!mesh || !shown.has(at)) return [];
      const places = placesOf(node);
      return mesh.listPrimitives().flatMap((primitive) => {
        const part = loose(primitive);
        if (!part) return [];
        limitTriangles((triangles += trianglesIn(part) * places.length));
        return places.map((place) => placed(part, place, skin ? pose(skin) : undefined));
      });
    });
}

export async function readGltf(bytes: Uint8Array, surroundings: Surroundings): Promise<Part[]> {
  const container = openContainer(bytes, surroundings);
  settleExtensions(container.json);
  checkClaims(container);
  try {
    return partsOf(await documentOf(container), new Set(shownNodes(container.json)));
  } catch (error) {
    // The library takes a file to be valid, and trips over one that is not in ways that mean nothing to a player.
    throw error instanceof Unusable ? error : damaged('its meshes or materials cannot be unpacked');
  }
}
