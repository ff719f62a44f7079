import { Document, Logger, WebIO, type Texture, type TextureInfo } from '@gltf-transform/core';
import { verticesIn, type Look, type Part } from './model';

const ROUGHNESS = 0.7;
const JPEG_START = 0xff;

function materialOf(document: Document, textures: Map<Uint8Array, Texture>, look: Look) {
  function texture(image?: Uint8Array) {
    if (!image) return null;
    const type = image[0] === JPEG_START ? 'image/jpeg' : 'image/png';
    if (!textures.has(image)) textures.set(image, document.createTexture().setImage(image).setMimeType(type));
    return textures.get(image) ?? null;
  }
  const { maps, sampler } = look;
  const material = document
    .createMaterial()
    .setBaseColorFactor(look.colour)
    .setEmissiveFactor(look.glow)
    .setMetallicFactor(0)
    .setRoughnessFactor(ROUGHNESS)
    .setAlphaMode(look.alpha)
    .setDoubleSided(look.isDoubleSided)
    .setBaseColorTexture(texture(maps.colour))
    .setNormalTexture(texture(maps.bumps));
  const sample = (info: TextureInfo | null) =>
    sampler && info?.setWrapS(sampler.wrapS).setWrapT(sampler.wrapT).setMagFilter(sampler.magFilter);
  [material.getBaseColorTextureInfo(), material.getNormalTextureInfo()].forEach(sample);
  return material;
}

/** One node with one mesh, and no extensions. */
export async function writeGlb(parts: Part[]): Promise<Uint8Array<ArrayBuffer>> {
  const [document, textures] = [new Document(), new Map<Uint8Array, Texture>()];
  const [buffer, mesh] = [document.createBuffer(), document.createMesh()];
  const accessor = (type: 'SCALAR' | 'VEC2' | 'VEC3' | 'VEC4', array: Float32Array | Uint16Array | Uint32Array) =>
    document.createAccessor('', buffer).setType(type).setArray(array.slice());

  for (const part of parts) {
    const { indices, positions, normals, uvs, colours, look } = part;
    const primitive = document
      .createPrimitive()
      .setMaterial(materialOf(document, textures, look))
      .setIndices(accessor('SCALAR', verticesIn(part) < 0xffff ? Uint16Array.from(indices) : indices))
      .setAttribute('POSITION', accessor('VEC3', positions));
    if (normals) primitive.setAttribute('NORMAL', accessor('VEC3', normals));
    if (uvs) primitive.setAttribute('TEXCOORD_0', accessor('VEC2', uvs));
    if (colours) {
      const whole = Uint16Array.from(colours, (share) => Math.round(Math.min(1, Math.max(0, share)) * 0xffff));
      primitive.setAttribute('COLOR_0', accessor('VEC4', whole).setNormalized(true));
    }
    mesh.addPrimitive(primitive);
  }
  document.getRoot().setDefaultScene(document.createScene().addChild(document.createNode().setMesh(mesh)));
  return new Uint8Array(await new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).writeBinary(document));
}
