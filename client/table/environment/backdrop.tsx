import { BackSide, type IUniform } from 'three';

const RADIUS = 1000;

const vertexShader = /* glsl */ `
  varying vec3 vWay;

  void main() {
    vWay = position;
    gl_Position = projectionMatrix * vec4(mat3(viewMatrix) * position, 1.0);
  }
`;

const NO_UNIFORMS = {};

interface Props {
  /** It gives the colour that is seen along `vWay`. */
  fragmentShader: string;
  uniforms?: Record<string, IUniform>;
}

/** A picture all round the table, infinitely far off. */
export function Backdrop({ fragmentShader, uniforms = NO_UNIFORMS }: Props) {
  return (
    <mesh frustumCulled={false} renderOrder={1}>
      <sphereGeometry args={[RADIUS, 16, 12]} />
      <shaderMaterial {...{ uniforms, vertexShader, fragmentShader }} side={BackSide} depthWrite={false} />
    </mesh>
  );
}
