import { useLayoutEffect, useMemo } from 'react';
import { Object3D } from 'three';
import { miniatureLift } from '#models/miniatures/miniature';
import type { Field } from '#shared/skirmish/terms';
import { useSettings, type Lighting } from '../battle/settings';

interface Mood {
  key: [colour: string, intensity: number];
  /** Where the key light stands, in table radii from the middle. */
  from: [x: number, y: number, z: number];
  fill: [sky: string, ground: string, intensity: number];
  /** Light on the miniatures alone, which keeps dark paint apart from a dark mat. */
  lift: number;
}

const MOODS: Record<Lighting, Mood> = {
  day: { key: ['#fff0d8', 3], from: [1.05, 1.3, -0.12], fill: ['#dfeaff', '#6b5d4a', 1.15], lift: 0 },
  dawn: { key: ['#ffd2b0', 3.6], from: [1.55, 0.62, -0.3], fill: ['#b9c4ff', '#6b5560', 1], lift: 0.1 },
  dusk: { key: ['#ffc48a', 3.7], from: [-1.55, 0.62, 0.2], fill: ['#9fb0e8', '#54484a', 1.25], lift: 0.15 },
  night: { key: ['#b4caff', 2], from: [-0.8, 1.4, -0.5], fill: ['#8098d8', '#4a5478', 1.35], lift: 0.35 },
};

/** A key light that casts the shadows, and the soft fill of the room. */
export function Lights({ field: { width, depth } }: { field: Field }) {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const { key, from, fill, lift } = useSettings(({ lighting }) => MOODS[lighting] ?? MOODS.day);
  useLayoutEffect(() => void Object.assign(miniatureLift, { value: lift }), [lift]);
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
