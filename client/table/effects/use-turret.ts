import { useFrame } from '@react-three/fiber';
import { useState } from 'react';
import { MathUtils } from 'three';
import type { Unit } from '#shared/skirmish/battle';
import { useSettings } from '../../session/settings';
import { progressOf, useStage } from '../../battle/stage';

/** Where a unit's turret points, swinging by the shorter way while its turn is acted out. */
export function useTurret({ id, turret }: Unit): number {
  const [swinging, setSwinging] = useState<number | null>(null);
  useFrame(() => {
    const { cue } = useStage.getState();
    if (cue?.event.type === 'turret' && cue.event.unit === id && !useSettings.getState().reducedMotion) {
      const turn = ((cue.event.turret - turret + 540) % 360) - 180;
      setSwinging(turret + turn * MathUtils.smoothstep(progressOf(cue), 0, 1));
    } else if (swinging !== null) setSwinging(null);
  });
  return swinging ?? turret;
}
