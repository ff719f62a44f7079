import { useFrame, useThree } from '@react-three/fiber';
import { memo, useEffect, useMemo } from 'react';
import { CanvasTexture, PlaneGeometry, SRGBColorSpace } from 'three';
import { buildScenery, buildTableEdge, paintMat } from '#models/scenery/scenery';
import type { Field } from '#shared/skirmish/terms';
import { useFocus } from '../battle/focus';
import { useSettings } from '../battle/settings';
import { aimPeepholes } from './peepholes';
import { terrainMaterial } from './terrain-material';
import { useDisposal } from './use-disposal';

function matTexture(field: Field, sharp: boolean): CanvasTexture {
  const texture = new CanvasTexture(paintMat(field, field.pieces));
  texture.colorSpace = SRGBColorSpace;
  texture.anisotropy = sharp ? 8 : 1;
  return texture;
}

const matGeometry = ({ width, depth }: Field) =>
  new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(width / 2, 0, depth / 2);

/** The table, its mat and all that stands on it, in three draw calls. */
export const Terrain = memo(function Terrain({ field }: { field: Field }) {
  const sharp = useSettings(({ lowGraphics }) => !lowGraphics);
  const map = useDisposal(useMemo(() => matTexture(field, sharp), [field, sharp]));
  const cloth = useDisposal(useMemo(() => terrainMaterial({ map }), [map]));
  const paint = useDisposal(useMemo(() => terrainMaterial({ vertexColors: true }), []));
  const mat = useDisposal(useMemo(() => matGeometry(field), [field]));
  const scenery = useDisposal(useMemo(() => buildScenery(field.pieces, field.mat), [field]));
  const edge = useDisposal(useMemo(() => buildTableEdge(field), [field]));
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => useFocus.subscribe((now, before) => now.target !== before.target && invalidate()), [invalidate]);
  useFrame(aimPeepholes);
  return (
    <>
      <mesh geometry={mat} material={cloth} receiveShadow />
      <mesh geometry={scenery} material={paint} castShadow receiveShadow />
      <mesh geometry={edge} receiveShadow>
        <meshStandardMaterial vertexColors roughness={0.6} />
      </mesh>
    </>
  );
});
