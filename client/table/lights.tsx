import { useLayoutEffect, useMemo } from 'react';
import { Object3D } from 'three';
import { miniatureLift } from '#models/miniatures/miniature';
import type { Field } from '#shared/skirmish/terms';
import { useSettings } from '../session/settings';
import { useBattle } from '../battle/stage';
import { brightened, hourOf, MOODS, overcast, type Mood } from './environment/mood';
import { terrainUniforms } from './terrain-material';

function useMood(): Mood {
  const clear = MOODS[useBattle(hourOf)];
  const mood = useBattle(({ conditions }) => conditions.environment === 'bad-weather') ? overcast(clear) : clear;
  return useSettings(({ brightNights }) => brightNights) ? brightened(mood) : mood;
}

/** A key light that casts the shadows, and the soft fill of the room. */
export function Lights({ field: { width, depth } }: { field: Field }) {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const { key, from, fill, lift, lamps } = useMood();
  useLayoutEffect(() => {
    Object.assign(miniatureLift, { value: lift });
    Object.assign(terrainUniforms.lamps, { value: lamps });
  }, [lift, lamps]);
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
