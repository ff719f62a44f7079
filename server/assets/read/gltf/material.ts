import type { Material, Texture, TextureInfo } from '@gltf-transform/core';
import type { PBRSpecularGlossiness, Transform, Transmission } from '@gltf-transform/extensions';
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { PRIMER, type Colour, type Look } from '../../model';

export interface Finish {
  look: Look;
  /** The attribute that places its textures, and how they are shifted. */
  mapping?: { attribute: string; matrix: Matrix3 };
}

const GLASS_OPACITY = 0.35;

const shares = <T extends number[]>(values: T, length: number) =>
  Array.from({ length }, (_, at) => Math.min(1, Math.max(0, Number(values[at] ?? 1) || 0))) as T;

const transformOf = (info: TextureInfo) => info.getExtension<Transform>('KHR_texture_transform');

const attributeOf = (info: TextureInfo) => `TEXCOORD_${transformOf(info)?.getTexCoord() ?? info.getTexCoord()}`;

function matrixOf(info: TextureInfo): Matrix3 {
  const transform = transformOf(info);
  if (!transform) return new Matrix3();
  const [[x, y], [wide, tall], turn] = [transform.getOffset(), transform.getScale(), transform.getRotation()];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return new Matrix3(wide * cos, tall * sin, x, -wide * sin, tall * cos, y, 0, 0, 1);
}

export function finishOf(material: Material | null): Finish {
  if (!material) return { look: PRIMER };
  const older = material.getExtension<PBRSpecularGlossiness>('KHR_materials_pbrSpecularGlossiness');
  const colour = shares<Colour>(older?.getDiffuseFactor() ?? material.getBaseColorFactor(), 4);
  const transmission = material.getExtension<Transmission>('KHR_materials_transmission');
  const isGlass = transmission && transmission.getTransmissionFactor() > 0.5 && !transmission.getTransmissionTexture();
  if (isGlass) colour[3] = Math.min(colour[3], GLASS_OPACITY);

  const slots: [keyof Look['maps'], Texture | null, TextureInfo | null][] = [
    older
      ? ['colour', older.getDiffuseTexture(), older.getDiffuseTextureInfo()]
      : ['colour', material.getBaseColorTexture(), material.getBaseColorTextureInfo()],
    ['bumps', material.getNormalTexture(), material.getNormalTextureInfo()],
  ];
  const present = slots.flatMap(([name, texture, info]) => {
    const image = texture?.getImage();
    return image?.length && info ? [{ name, image, info }] : [];
  });
  const info = present[0]?.info;
  const usable = present.filter((slot) => info && attributeOf(slot.info) === attributeOf(info));
  const mode = material.getAlphaMode();

  const look: Look = {
    colour,
    // Without the map that masks it, the whole part would shine.
    glow: material.getEmissiveTexture() ? [0, 0, 0] : shares(material.getEmissiveFactor(), 3),
    maps: Object.fromEntries(usable.map(({ name, image }) => [name, image])),
    sampler: info && { wrapS: info.getWrapS(), wrapT: info.getWrapT(), magFilter: info.getMagFilter() },
    alpha: isGlass || mode === 'BLEND' ? 'BLEND' : mode === 'MASK' ? mode : 'OPAQUE',
    isDoubleSided: Boolean(material.getDoubleSided()),
  };
  return { look, mapping: info && { attribute: attributeOf(info), matrix: matrixOf(info) } };
}
