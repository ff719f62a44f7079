import { MeshStandardMaterial } from 'three';

/** How much every miniature is lit from the camera and round its edges, besides the table's lights. */
export const miniatureLift = { value: 0 };

const GLOW = /* glsl */ `
  float faceOn = saturate(dot(normal, normalize(vViewPosition)));
  totalEmissiveRadiance += vColor.rgb * vGlow + lift * (vColor.rgb * faceOn + vec3(0.3, 0.4, 0.6) * pow(1.0 - faceOn, 3.0));
  diffuseColor.rgb *= 1.0 - 0.95 * vGlow;
`;

/** Satin paint. The table has no environment map, so anything more metallic would come out black. */
export function miniatureMaterial(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, metalness: 0.05 });
  material.onBeforeCompile = (shader) => {
    shader.uniforms.lift = miniatureLift;
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', '$&\nattribute float glow;\nvarying float vGlow;')
      .replace('#include <begin_vertex>', '$&\nvGlow = glow;');
    // What glows takes less of the table's light, or the two together would bleach it white.
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', '$&\nuniform float lift;\nvarying float vGlow;')
      .replace('#include <emissivemap_fragment>', `$&${GLOW}`);
  };
  return material;
}
