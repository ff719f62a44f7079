import { useThree } from '@react-three/fiber';
import { useLayoutEffect, useMemo } from 'react';
import { BoxGeometry, type BufferGeometry, InstancedMesh, type Material, Matrix4, Vector3 } from 'three';
import { unique } from '#shared/engine/collections';
import type { TerrainModel } from '#shared/formats/model';
import { radians } from '#shared/geometry/measure';
import { colliders } from '#shared/geometry/parts';
import type { PieceGeometry } from '#shared/geometry/piece';
import type { Field } from '#shared/skirmish/terms';
import { cubed, dressed, PRIMER, type Sculpture } from '../models/sculpture';
import { useSculpture } from '../models/use-sculptures';
import { usePiecesThatAre } from './piece-states';
import { ownSceneryMaterial } from './terrain-material';
import { useDisposal } from './use-disposal';

type OwnPiece = Pick<PieceGeometry, 'at' | 'size' | 'rotation' | 'elevation'> & { model: TerrainModel };

/** From a unit cube onto the table. */
const placeOf = ({ at, size, rotation, elevation = 0 }: OwnPiece) =>
  new Matrix4()
    .makeRotationY(radians(rotation))
    .scale(new Vector3(...size))
    .setPosition(at[0], elevation, at[1]);

const boxesOf = (piece: OwnPiece) =>
  colliders(new Vector3(1, 1, 1), piece).map(({ at, size }) =>
    placeOf(piece).multiply(new Matrix4().makeScale(size.x, size.y, size.z).setPosition(at.x, at.y, at.z)),
  );

function lookOf(sculpture: Sculpture | undefined, model: Parameters<typeof cubed>[1], worn: boolean) {
  const geometry = sculpture ? cubed(sculpture, model) : new BoxGeometry().translate(0, 0.5, 0);
  const paint = sculpture
    ? dressed(sculpture.skins, () => ownSceneryMaterial({ vertexColors: true }, worn))
    : ownSceneryMaterial({ color: PRIMER.main }, worn);
  return { geometry, paint, dispose: () => [geometry, paint].flat().forEach((resource) => resource.dispose()) };
}

interface InstancesProps {
  geometry: BufferGeometry;
  material: Material | Material[];
  places: Matrix4[];
  solid: boolean;
}

function Instances({ geometry, material, places, solid }: InstancesProps) {
  const invalidate = useThree((state) => state.invalidate);
  const { length } = places;
  const mesh = useDisposal(useMemo(() => new InstancedMesh(geometry, material, length), [geometry, material, length]));
  useLayoutEffect(() => {
    places.forEach((place, index) => mesh.setMatrixAt(index, place));
    Object.assign(mesh.instanceMatrix, { needsUpdate: true });
    mesh.computeBoundingSphere();
    invalidate();
  }, [mesh, places, invalidate]);
  return <primitive object={mesh} castShadow={solid} receiveShadow={solid} />;
}

interface CopiesProps {
  /** All of one model, stood up the same way. */
  pieces: OwnPiece[];
  worn?: boolean;
  ghost?: Material | undefined;
}

/** Until the model has loaded, or if it is missing, its colliders stand in for it. */
function Copies({ pieces, worn = false, ghost }: CopiesProps) {
  const { hash, up, turn, flipped } = pieces[0]!.model;
  const { value: sculpture } = useSculpture(hash);
  const { geometry, paint } = useDisposal(
    useMemo(() => lookOf(sculpture, { up, turn, flipped }, worn), [sculpture, up, turn, flipped, worn]),
  );
  const places = sculpture ? pieces.map(placeOf) : pieces.flatMap(boxesOf);
  return <Instances geometry={geometry} material={ghost ?? paint} places={places} solid={!ghost} />;
}

/** One piece in a material of the caller's, which should not use vertex colours. */
export const OwnGhost = ({ piece, material }: { piece: OwnPiece; material: Material }) => (
  <Copies pieces={[piece]} ghost={material} />
);

/** The pieces that are players' own models. Copies of one are drawn together. */
export function OwnTerrain({ field }: { field: Field }) {
  const [damaged, fallen] = [usePiecesThatAre('damaged'), usePiecesThatAre('fallen')];
  const standing = field.pieces.flatMap((piece) => {
    const { model, form } = piece;
    if (!model || form !== 'model' || fallen.includes(piece)) return [];
    const worn = damaged.includes(piece);
    return { ...piece, model, worn, look: [model.hash, model.up, model.turn, Boolean(model.flipped), worn].join() };
  });
  return unique(standing.map(({ look }) => look)).map((look) => {
    const pieces = standing.filter((piece) => piece.look === look);
    return <Copies key={look} pieces={pieces} worn={pieces[0]!.worn} />;
  });
}
