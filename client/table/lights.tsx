import { useMemo } from 'react';
import { Object3D } from 'three';
import type { Field } from '#shared/skirmish/terms';
import { useSettings } from '../battle/settings';

/** A warm lamp over one corner of the table, and the cool light of the room. */
export function Lights({ field: { width, depth } }: { field: Field }) {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const centre = useMemo(() => new Object3D(), []);
  const reach = Math.hypot(width, depth) / 2 + 2;
  return (
    <>
      <hemisphereLight args={['#dfeaff', '#6b5d4a', 1.15]} />
      <primitive object={centre} position={[width / 2, 0, depth / 2]} />
      <directionalLight
        color="#fff0d8"
        intensity={3}
        position={[width / 2 + reach * 1.05, reach * 1.3, depth / 2 - reach * 0.12]}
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
