import { useMemo } from 'react';
import { BufferGeometry, Color, Float32BufferAttribute } from 'three';
import type { Point3 } from '#shared/geometry/measure';
import { ORDER } from '../palette';
import { useDisposal } from '../use-disposal';

/** A soft spot in the air: a snowflake, a glint or a puff of smoke. With a trail it is a streak. */
export interface Mote {
  at: Point3;
  radius: number;
  colour: string;
  opacity: number;
  /** From the mote to where its trail fades out. */
  trail?: Point3;
  /** It adds light, and hides nothing. */
  shines?: boolean;
}

const vertexShader = /* glsl */ `
  attribute vec3 trail;
  attribute vec3 corner;
  attribute vec4 ink;
  varying vec4 vInk;
  varying vec2 vCorner;

  void main() {
    vec4 head = modelViewMatrix * vec4(position, 1.0);
    vec4 tail = modelViewMatrix * vec4(position + trail, 1.0);
    vec2 along = normalize(tail.xy / -tail.z - head.xy / -head.z + vec2(0.0, 1e-6));
    vec4 here = corner.y > 0.0 ? tail : head;
    here.xy += (vec2(along.y, -along.x) * corner.x + along * corner.y) * corner.z;
    // What is close to the camera would blot out the view.
    vInk = ink * smoothstep(4.0, 16.0, -head.z) * (corner.y > 0.0 && length(trail) > 0.0 ? 0.0 : 1.0);
    vCorner = corner.xy;
    gl_Position = projectionMatrix * here;
  }
`;

const fragmentShader = /* glsl */ `
  varying vec4 vInk;
  varying vec2 vCorner;

  void main() {
    gl_FragColor = vInk * (1.0 - smoothstep(0.15, 1.0, length(vCorner)));
  }
`;

// prettier-ignore
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, -1], [1, 1], [-1, 1]];

function geometryOf(motes: Mote[]): BufferGeometry {
  const each = (size: number, valuesOf: (mote: Mote, corner: number[]) => number[]) =>
    new Float32BufferAttribute(
      motes.flatMap((mote) => CORNERS.flatMap((corner) => valuesOf(mote, corner))),
      size,
    );
  const inkOf = ({ colour, opacity, shines }: Mote) => [
    ...new Color(colour).convertLinearToSRGB().multiplyScalar(opacity),
    shines ? 0 : opacity,
  ];
  return new BufferGeometry()
    .setAttribute(
      'position',
      each(3, ({ at: { x, y, z } }) => [x, y, z]),
    )
    .setAttribute(
      'trail',
      each(3, ({ trail }) => (trail ? [trail.x, trail.y, trail.z] : [0, 0, 0])),
    )
    .setAttribute(
      'corner',
      each(3, ({ radius }, corner) => [...corner, radius]),
    )
    .setAttribute('ink', each(4, inkOf));
}

/** They hang still, so they ask for no frames, and go under overlays and miniatures, so they hide neither. */
export function Motes({ motes }: { motes: Mote[] }) {
  const geometry = useDisposal(useMemo(() => geometryOf(motes), [motes]));
  return (
    <mesh geometry={geometry} visible={motes.length > 0} renderOrder={ORDER.air} frustumCulled={false}>
      <shaderMaterial
        vertexShader={vertexShader}
        fragmentShader={fragmentShader}
        transparent
        premultipliedAlpha
        depthWrite={false}
      />
    </mesh>
  );
}
