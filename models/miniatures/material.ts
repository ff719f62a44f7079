import { MeshStandardMaterial } from 'three';

/** Satin paint. The table has no environment map, so anything more metallic would come out black. */
export function miniatureMaterial(): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ vertexColors: true, roughness: 0.55, metalness: 0.05 });
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader
      .replace('#include <common>', '$&\nattribute float glow;\nvarying float vGlow;')
      .replace('#include <begin_vertex>', '$&\nvGlow = glow;');
    // What glows takes less of the table's light, or the two together would bleach it white.
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <common>', '$&\nvarying float vGlow;')
      .replace(
        '#include <emissivemap_fragment>',
        '$&\ntotalEmissiveRadiance += vColor.rgb * vGlow;\ndiffuseColor.rgb *= 1.0 - 0.95 * vGlow;',
      );
  };
  return material;
}
