import { invalidate, useFrame, useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo, useRef } from 'react';
import type { PerspectiveCamera } from 'three';
import { useSettings } from '../../session/settings';
import { useDisposal } from '../../table/use-disposal';
import { CardMeshes } from './card-meshes';
import { FaceTextures } from './face-textures';
import type { Lit } from './highlights';
import { clock, type LiveTable } from './live-table';
import { placeMarks } from './place-marks';
import type { Face } from './spread';

export interface Timing {
  /** Nudges go out and back within it. */
  cue: { start: number; duration: number } | null;
  /** When it changes, cards jump to their places. */
  jumps: string;
}

interface Props extends Timing {
  table: LiveTable;
  cards: Lit[];
  back: Face;
}

const GATHERING_MS = 80;
let gathering: ReturnType<typeof setTimeout> | undefined;

/** Faces are painted one after another, and a frame for each would hold up the rest. */
function redrawSoon(): void {
  gathering ??= setTimeout(() => {
    gathering = undefined;
    invalidate();
  }, GATHERING_MS);
}

export function Cards({ table, cards, back, cue, jumps }: Props) {
  const low = useSettings(({ lowGraphics }) => lowGraphics);
  const pixelRatio = useThree(({ viewport }) => viewport.dpr);
  const pixelsWide = low ? 256 : pixelRatio > 1.25 ? 512 : 384;
  const textures = useDisposal(useMemo(() => new FaceTextures(pixelsWide, redrawSoon), [pixelsWide]));
  const meshes = useDisposal(useMemo(() => new CardMeshes(), []));
  const lastJump = useRef(jumps);

  useLayoutEffect(() => {
    table.flights.aim(cards, { ...clock(), ...(lastJump.current !== jumps && { speed: 0 }) });
    lastJump.current = jumps;
    invalidate();
  }, [table, cards, jumps]);

  useFrame(({ camera, size }) => {
    const eye = { camera: camera as PerspectiveCamera, room: size };
    table.lookThrough(eye);
    const { time, speed } = clock();
    const progress = cue && speed > 0 ? Math.min(1, (time - cue.start) / cue.duration) : 1;
    const { moving } = table.flights.advance(eye, time, Math.sin(progress * Math.PI) ** 2);
    const drawn = table.flights.fromTheTop();
    meshes.draw(drawn, textures, back, pixelRatio);
    placeMarks(table, eye, drawn);
    if (moving || (progress < 1 && cards.some(({ nudge }) => nudge))) invalidate();
    else textures.keepOnly(new Set([back.key, ...drawn.map(({ face }) => face?.key)]));
  });

  return <primitive object={meshes.group} />;
}
