import { useMemo } from 'react';
import { centreOf, type Point, type Rectangle } from '#shared/geometry/measure';
import { NOISE } from '../noise';
import { ORDER } from '../palette';

const vertexShader = /* glsl */ `
  varying vec3 vOnTable;
  varying float vHeat;
  uniform vec2 outward;

  void main() {
    vOnTable = (modelMatrix * vec4(position, 1.0)).xyz;
    vHeat = 0.5 + dot(vec2(uv.x - 0.5, 0.5 - uv.y), outward);
    gl_Position = projectionMatrix * viewMatrix * vec4(vOnTable, 1.0);
  }
`;

const fragmentShader = /* glsl */ `
  varying vec3 vOnTable;
  varying float vHeat;
  uniform vec2 outward;
  ${NOISE}

  void main() {
    float tongues = mottle(vec3(vOnTable.xz * mix(vec2(0.9), vec2(0.07), abs(outward)), 0.0));
    float heat = clamp(vHeat * 0.8 + tongues * 0.7 - 0.25, 0.0, 1.0);
    vec3 flame = mix(vec3(0.75, 0.13, 0.1), vec3(1.0, 0.68, 0.25), heat * heat);
    gl_FragColor = vec4(flame, 0.28 + 0.5 * heat);
  }
`;

/** The band burns hotter towards the table's edge, which lies `outward` of it. */
export function AtmosphereGlow({ band, outward }: { band: Rectangle; outward: Point }) {
  const uniforms = useMemo(() => ({ outward: { value: [outward.x, outward.z] } }), [outward]);
  const { x, z } = centreOf(band);
  return (
    <mesh position={[x, 0.03, z]} rotation-x={-Math.PI / 2} renderOrder={ORDER.air}>
      <planeGeometry args={[band.to.x - band.from.x, band.to.z - band.from.z]} />
      <shaderMaterial uniforms={uniforms} {...{ vertexShader, fragmentShader }} transparent depthWrite={false} />
    </mesh>
  );
}
