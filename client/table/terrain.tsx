import { useFrame, useThree } from '@react-three/fiber';
import { memo, useEffect, useMemo, useState } from 'react';
import { CanvasTexture, PlaneGeometry, SRGBColorSpace } from 'three';
import {
  buildScenery,
  buildTableEdge,
  paintLamplight,
  paintMat,
  paintPlane,
  type Sculpted,
} from '#models/scenery/scenery';
import type { Field, Piece } from '#shared/skirmish/terms';
import { useFocus } from '../battle/focus';
import { useSettings } from '../battle/settings';
import { OwnTerrain } from './own-terrain';
import { aimPeepholes } from './peepholes';
import { usePiecesThatAre } from './piece-states';
import { matMaterial, planeMaterial, sceneryMaterial } from './terrain-material';
import { useDisposal } from './use-disposal';
import { usePicture } from './use-picture';

type Painter = (field: Field, pieces: Piece[], picture?: HTMLImageElement) => HTMLCanvasElement;

function usePainting(field: Field, paint: Painter): CanvasTexture {
  const sharp = useSettings(({ lowGraphics }) => !lowGraphics);
  const picture = usePicture(field.picture);
  return useDisposal(
    useMemo(() => {
      const texture = new CanvasTexture(paint(field, field.pieces, picture));
      return Object.assign(texture, { colorSpace: SRGBColorSpace, anisotropy: sharp ? 8 : 1 });
    }, [field, paint, picture, sharp]),
  );
}

const useSheet = ({ width, depth }: Field) =>
  useDisposal(
    useMemo(
      () => new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(width / 2, 0, depth / 2),
      [width, depth],
    ),
  );

function Table({ field }: { field: Field }) {
  const [map, lamplight] = [usePainting(field, paintMat), usePainting(field, paintLamplight)];
  const cloth = useDisposal(useMemo(() => matMaterial(map, lamplight), [map, lamplight]));
  const edge = useDisposal(useMemo(() => buildTableEdge(field), [field]));
  return (
    <>
      <mesh geometry={useSheet(field)} material={cloth} receiveShadow />
      <mesh geometry={edge} receiveShadow>
        <meshStandardMaterial vertexColors roughness={0.6} />
      </mesh>
    </>
  );
}

function PlaneInSpace({ field }: { field: Field }) {
  const map = usePainting(field, paintPlane);
  const glass = useDisposal(useMemo(() => planeMaterial(map), [map]));
  return <mesh geometry={useSheet(field)} material={glass} receiveShadow />;
}

export const Ground = ({ field }: { field: Field }) =>
  field.theatre === 'space' ? <PlaneInSpace field={field} /> : <Table field={field} />;

function Scenery({ field }: { field: Field }) {
  const [damaged, fallen] = [usePiecesThatAre('damaged'), usePiecesThatAre('fallen')];
  const [sculpted] = useState((): Sculpted => new Map());
  const geometry = useDisposal(
    useMemo(
      () =>
        buildScenery(
          field,
          (piece) => (fallen.includes(piece) ? 'fallen' : damaged.includes(piece) ? 'damaged' : 'whole'),
          sculpted,
        ),
      [field, damaged, fallen, sculpted],
    ),
  );
  const paint = useDisposal(useMemo(() => sceneryMaterial(), []));
  return <mesh geometry={geometry} material={paint} castShadow receiveShadow />;
}

/** The table, its mat and all that stands on it, in three draw calls. */
export const Terrain = memo(function Terrain({ field }: { field: Field }) {
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => useFocus.subscribe((now, before) => now.target !== before.target && invalidate()), [invalidate]);
  useFrame(aimPeepholes);
  return (
    <>
      <Ground field={field} />
      <Scenery field={field} />
      <OwnTerrain field={field} />
    </>
  );
});
