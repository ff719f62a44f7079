import {
  Color,
  MeshStandardMaterial,
  Vector2,
  Vector4,
  type MeshStandardMaterialParameters,
  type Texture,
} from 'three';
import { range } from '#shared/engine/collections';
import { NOISE } from './noise';
import { COVER_INK } from './palette';

/** The selected unit and its target, and the two in the attack that is being played. */
const PEEPHOLES = 4;

/** Shared by the mat and the scenery, and changed in place. */
export const terrainUniforms = {
  /** The middle of a unit, and in w the radius of the opening cut towards it. 0 cuts none. */
  peepholes: { value: range(PEEPHOLES).map(() => new Vector4()) },
  sightField: { value: null as Texture | null },
  sightFieldStrength: { value: 0 },
  hatchedInks: { value: (['in-cover', 'obstructed', 'no-sight'] as const).map((cover) => new Color(COVER_INK[cover])) },
  tableSize: { value: new Vector2(1, 1) },
  /** How brightly windows and street lamps shine, from 0 to 1. */
  lamps: { value: 0 },
};

const DECLARATIONS = /* glsl */ `
  uniform vec4 peepholes[${PEEPHOLES}];
  uniform vec3 hatchedInks[3];
  uniform sampler2D sightField;
  uniform float sightFieldStrength;
  uniform vec2 tableSize;
  uniform float lamps;
  varying vec3 vOnTable;
  varying float vLevel;

  float opening(vec4 peephole) {
    if (peephole.w == 0.0) return 0.0;
    vec3 toUnit = peephole.xyz - cameraPosition;
    vec3 toHere = vOnTable - cameraPosition;
    float along = dot(toHere, toUnit) / dot(toUnit, toUnit);
    float aside = length(toHere / along - toUnit);
    bool inFront = (1.0 - along) * length(toUnit) > peephole.w * 0.45;
    bool aboveFeet = vOnTable.y > peephole.y - peephole.w * 0.5;
    return inFront && aboveFeet ? 1.0 - smoothstep(peephole.w * 0.75, peephole.w, aside) : 0.0;
  }

  vec3 hatched(vec3 ink) {
    vec2 slant = vec2(vOnTable.x + vOnTable.z, vOnTable.x - vOnTable.z);
    vec2 off = abs(fract(slant) - 0.5);
    vec2 blur = fwidth(slant) * 0.7;
    vec2 lines = 1.0 - smoothstep(0.09 - blur, 0.09 + blur, off);
    float spot = 1.0 - smoothstep(0.14 - blur.x, 0.14 + blur.x, length(off));
    if (distance(ink, hatchedInks[0]) < 0.05) return ink * (1.0 - 0.9 * lines.y);
    if (distance(ink, hatchedInks[1]) < 0.05) return ink * (1.0 - 0.9 * max(lines.x, lines.y));
    return distance(ink, hatchedInks[2]) < 0.05 ? mix(ink, vec3(0.5), spot) : ink;
  }
`;

// Dropping pixels in a fine pattern fades part of a merged mesh without sorting or a second draw call.
const FADE = /* glsl */ `
  float fade = 0.0;
  for (int each = 0; each < ${PEEPHOLES}; each++) fade = max(fade, opening(peepholes[each]));
  float grain = fract(52.9829189 * fract(dot(gl_FragCoord.xy, vec2(0.06711056, 0.00583715))));
  if (grain < fade * 0.78) discard;
`;

const TINT = /* glsl */ `
  if (sightFieldStrength > 0.0) {
    vec4 tint = texture2D(sightField, vec2(vOnTable.x, tableSize.y - vOnTable.z) / tableSize);
    diffuseColor.rgb = mix(diffuseColor.rgb, hatched(tint.rgb), tint.a * sightFieldStrength * step(0.6, vLevel));
  }
`;

/** Soot in blotches and a web of cracks. */
const WEAR = /* glsl */ `
  if (vWear > 0.5) {
    float burn = mottle(vOnTable * 0.55);
    float crack = 1.0 - smoothstep(0.004, 0.016, abs(burn - 0.42));
    diffuseColor.rgb *= (1.0 - 0.85 * smoothstep(0.45, 0.68, burn)) * (1.0 - 0.85 * crack);
  }
`;

type Edit = [chunk: string, added: string];

const withEdits = (source: string, edits: Edit[]) =>
  edits.reduce((edited, [chunk, added]) => edited.replace(`#include <${chunk}>`, `$&\n${added}\n`), source);

/** Matt paint that fades where it hides a unit in focus, and takes the sight field's tint where it is level. */
function terrainMaterial(
  parameters: MeshStandardMaterialParameters,
  vertex: Edit[],
  fragment: Edit[],
): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.95, ...parameters });
  material.customProgramCacheKey = () => JSON.stringify([vertex, fragment]);
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, terrainUniforms);
    shader.vertexShader = withEdits(shader.vertexShader, [
      ['common', 'varying vec3 vOnTable; varying float vLevel;'],
      ['begin_vertex', 'vOnTable = position; vLevel = normal.y;'],
      ...vertex,
    ]);
    shader.fragmentShader = withEdits(shader.fragmentShader, [
      ['common', DECLARATIONS],
      ['color_fragment', FADE + TINT],
      ...fragment,
    ]);
  };
  return material;
}

/** After dark its windows shine, unless it is damaged. */
export const sceneryMaterial = (): MeshStandardMaterial =>
  terrainMaterial(
    { vertexColors: true },
    [
      ['common', 'attribute vec3 lamp; attribute float wear; varying vec3 vLamp; varying float vWear;'],
      ['begin_vertex', 'vLamp = lamp * (1.0 - wear); vWear = wear;'],
    ],
    [
      ['common', `varying vec3 vLamp; varying float vWear; ${NOISE}`],
      ['map_fragment', WEAR],
      ['emissivemap_fragment', 'totalEmissiveRadiance += vLamp * lamps;'],
    ],
  );

const PLACED = /* glsl */ `
  vOnTable = (instanceMatrix * vec4(position, 1.0)).xyz;
  vLevel = normalize(normal / vec3(length(instanceMatrix[0]), length(instanceMatrix[1]), length(instanceMatrix[2]))).y;
`;

/** For the instances of a player's own model. */
export const ownSceneryMaterial = (parameters: MeshStandardMaterialParameters, worn: boolean): MeshStandardMaterial =>
  terrainMaterial(
    parameters,
    [['project_vertex', PLACED]],
    [
      ['common', `const float vWear = ${worn ? '1.0' : '0.0'}; ${NOISE}`],
      ['map_fragment', WEAR],
    ],
  );

export const matMaterial = (map: Texture, lamplight: Texture): MeshStandardMaterial =>
  terrainMaterial(
    { map, emissiveMap: lamplight, emissive: '#ffffff' },
    [],
    [['emissivemap_fragment', 'totalEmissiveRadiance *= diffuseColor.rgb * lamps;']],
  );

/** The stars show through it. */
export const planeMaterial = (map: Texture): MeshStandardMaterial =>
  terrainMaterial({ map, transparent: true, depthWrite: false }, [], []);
