import { invalidate, useFrame } from '@react-three/fiber';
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
import { useSettings } from '../session/settings';
import { OwnTerrain } from './own-terrain';
import { aimPeepholes } from './peepholes';
import { usePiecesThatAre } from './piece-states';
import { matMaterial, planeMaterial, sceneryMaterial } from './terrain-material';
import { useDisposal } from './use-disposal';
import { usePicture } from './use-picture';

type Painter = (field: Field, pieces: Piece[], picture?: HTMLImageElement) => HTMLCanvasElement;

interface GroundProps {
  field: Field;
  /** Newer pictures of the same table, which replace those painted from `field`. */
  repainted?: { mat: ImageBitmap; lamplight: ImageBitmap } | undefined;
}

function repaint(texture: CanvasTexture<HTMLCanvasElement>, picture: ImageBitmap): void {
  const brush = texture.image.getContext('2d');
  brush?.reset();
  brush?.drawImage(picture, 0, 0);
  texture.needsUpdate = true;
  invalidate();
}

function usePainting(field: Field, paint: Painter, newer?: ImageBitmap): CanvasTexture {
  const sharp = useSettings(({ lowGraphics }) => !lowGraphics);
  const picture = usePicture(field.picture);
  const painting = useDisposal(
    useMemo(() => {
      const texture = new CanvasTexture(paint(field, field.pieces, picture));
      return Object.assign(texture, { colorSpace: SRGBColorSpace, anisotropy: sharp ? 8 : 1 });
    }, [field, paint, picture, sharp]),
  );
  useEffect(() => newer && repaint(painting, newer), [painting, newer]);
  return painting;
}

const useSheet = ({ width, depth }: Field) =>
  useDisposal(
    useMemo(
      () => new PlaneGeometry(width, depth).rotateX(-Math.PI / 2).translate(width / 2, 0, depth / 2),
      [width, depth],
    ),
  );

function Table({ field, repainted }: GroundProps) {
  const map = usePainting(field, paintMat, repainted?.mat);
  const lamplight = usePainting(field, paintLamplight, repainted?.lamplight);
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

function PlaneInSpace({ field, repainted }: GroundProps) {
  const map = usePainting(field, paintPlane, repainted?.mat);
  const glass = useDisposal(useMemo(() => planeMaterial(map), [map]));
  return <mesh geometry={useSheet(field)} material={glass} receiveShadow />;
}

export const Ground = (props: GroundProps) =>
  props.field.theatre === 'space' ? <PlaneInSpace {...props} /> : <Table {...props} />;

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
  useEffect(() => useFocus.subscribe((now, before) => now.target !== before.target && invalidate()), []);
  useFrame(aimPeepholes);
  return (
    <>
      <Ground field={field} />
      <Scenery field={field} />
      <OwnTerrain field={field} />
    </>
  );
});
