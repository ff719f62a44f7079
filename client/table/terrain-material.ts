import { MeshStandardMaterial, Vector2, Vector4, type MeshStandardMaterialParameters, type Texture } from 'three';

/** Shared by the mat and the scenery, and changed in place. */
export const terrainUniforms = {
  /** The middle of the selected unit, and in w the radius of the opening cut towards it. 0 cuts none. */
  peephole: { value: new Vector4() },
  sightField: { value: null as Texture | null },
  sightFieldStrength: { value: 0 },
  tableSize: { value: new Vector2(1, 1) },
};

const DECLARATIONS = /* glsl */ `
  uniform vec4 peephole;
  uniform sampler2D sightField;
  uniform float sightFieldStrength;
  uniform vec2 tableSize;
  varying vec3 vOnTable;
  varying float vLevel;
`;

// Dropping pixels in a fine pattern fades part of a merged mesh without sorting or a second draw call.
const FADE = /* glsl */ `
  vec3 toUnit = peephole.xyz - cameraPosition;
  vec3 toHere = vOnTable - cameraPosition;
  float along = dot(toHere, toUnit) / dot(toUnit, toUnit);
  float aside = length(toHere / along - toUnit);
  bool inFront = (1.0 - along) * length(toUnit) > peephole.w * 0.45;
  bool aboveFeet = vOnTable.y > peephole.y - peephole.w * 0.5;
  float opening = 1.0 - smoothstep(peephole.w * 0.75, peephole.w, aside);
  float grain = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  if (peephole.w > 0.0 && inFront && aboveFeet && grain < opening * 0.72) discard;
`;

const TINT = /* glsl */ `
  vec4 tint = texture2D(sightField, vec2(vOnTable.x, tableSize.y - vOnTable.z) / tableSize);
  diffuseColor.rgb = mix(diffuseColor.rgb, tint.rgb, tint.a * sightFieldStrength * step(0.6, vLevel));
`;

/** Matt paint that fades where it hides the selected unit, and takes the sight field's tint where it is level. */
export function terrainMaterial(parameters: MeshStandardMaterialParameters): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.95, ...parameters });
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, terrainUniforms);
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', '$&\nvarying vec3 vOnTable;\nvarying float vLevel;')
      .replace('#include <begin_vertex>', '$&\nvOnTable = position;\nvLevel = normal.y;');
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', `$&${DECLARATIONS}`)
      .replace('#include <color_fragment>', `$&${FADE}${TINT}`);
  };
  return material;
}
