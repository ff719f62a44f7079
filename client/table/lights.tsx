import { useMemo } from 'react';
import { Object3D } from 'three';
import type { Field } from '#shared/skirmish/terms';
import { useSettings, type Lighting } from '../battle/settings';

interface Mood {
  key: [colour: string, intensity: number];
  /** Where the key light stands, in table radii from the middle. */
  from: [x: number, y: number, z: number];
  fill: [sky: string, ground: string, intensity: number];
}

const MOODS: Record<Lighting, Mood> = {
  day: { key: ['#fff0d8', 3], from: [1.05, 1.3, -0.12], fill: ['#dfeaff', '#6b5d4a', 1.15] },
  dawn: { key: ['#ffd2b0', 3.6], from: [1.55, 0.62, -0.3], fill: ['#b9c4ff', '#6b5560', 1] },
  dusk: { key: ['#ff9a55', 4], from: [-1.55, 0.58, 0.2], fill: ['#9a8ce0', '#573c3c', 0.95] },
  night: { key: ['#9db9ff', 1.3], from: [-0.8, 1.4, -0.5], fill: ['#5470b8', '#1d2030', 0.85] },
};

/** A key light that casts the shadows, and the soft fill of the room. */
export function Lights({ field: { width, depth } }: { field: Field }) {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const { key, from, fill } = useSettings(({ lighting }) => MOODS[lighting] ?? MOODS.day);
  const centre = useMemo(() => new Object3D(), []);
  const reach = Math.hypot(width, depth) / 2 + 2;
  return (
    <>
      <hemisphereLight args={fill} />
      <primitive object={centre} position={[width / 2, 0, depth / 2]} />
      <directionalLight
        color={key[0]}
        intensity={key[1]}
        position={[width / 2 + reach * from[0], reach * from[1], depth / 2 + reach * from[2]]}
        target={centre}
        castShadow={!low}
        shadow-mapSize={[2048, 2048]}
        shadow-normalBias={0.06}
        shadow-bias={-0.0004}
        shadow-radius={2.5}
      >
        <orthographicCamera attach="shadow-camera" args={[-reach, reach, reach, -reach, 1, reach * 3.2]} />
      </directionalLight>
    </>
  );
}
