import { invalidate } from '@react-three/fiber';
import { memo, useEffect, useMemo, useState } from 'react';
import { Matrix4, Quaternion, Vector3, type Material } from 'three';
import { buildScenery } from '#models/scenery/scenery';
import type { BattleMap, MapPiece } from '#shared/formats/map';
import { radians } from '#shared/geometry/measure';
import { useFocus } from '../../battle/focus';
import { OwnGhost, OwnTerrain } from '../../table/own-terrain';
import { ownSceneryMaterial, sceneryMaterial } from '../../table/terrain-material';
import { useDisposal } from '../../table/use-disposal';
import type { Bench } from '../bench';
import { keyOf } from '../edits/following';
import { elevationOf, sizeOf, type Kit } from '../edits/layout';
import { useEditor } from '../state';
import { EditorGround } from './editor-ground';
import { pieceAt } from './placing';
import { laid, trialField } from './trial';

const UP = new Vector3(0, 1, 0);
const GHOSTLY = { transparent: true, opacity: 0.7 };

const frameOf = (piece: MapPiece, kit: Kit) =>
  new Matrix4().compose(
    new Vector3(piece.at[0], elevationOf(piece), piece.at[1]),
    new Quaternion().setFromAxisAngle(UP, radians(piece.rotation)),
    new Vector3(...sizeOf(piece, kit)),
  );

interface PieceProps extends Pick<BattleMap['table'], 'mat' | 'theatre'> {
  piece: MapPiece;
  /** Where a drag has it. Its model is only stretched to there, and is sculpted again on release. */
  shownAs: MapPiece;
  kit: Kit;
  material: Material;
}

const PieceModel = memo(function PieceModel({ piece: first, shownAs, kit, mat, theatre, material }: PieceProps) {
  // Its key says what it is, so an equal piece from the server needs no new model.
  const [piece] = useState(first);
  const geometry = useDisposal(
    useMemo(() => buildScenery({ pieces: [laid(piece, kit)], mat, theatre }), [piece, kit, mat, theatre]),
  );
  const matrix = useMemo(() => frameOf(shownAs, kit).multiply(frameOf(piece, kit).invert()), [piece, shownAs, kit]);
  if (geometry.getAttribute('position').count === 0) return null;
  return <mesh {...{ geometry, material, matrix }} matrixAutoUpdate={false} castShadow receiveShadow />;
});

/** What a click would put down. */
export function useGhostPiece(bench: Bench): MapPiece | null {
  const tool = useEditor((editor) => editor.tool);
  const pointer = useFocus((focus) => (tool.kind === 'place' ? focus.pointer : null));
  return useMemo(
    () => (tool.kind === 'place' && pointer ? pieceAt(tool.piece, pointer, bench) : null),
    [tool, pointer, bench],
  );
}

function GhostPiece({ bench }: { bench: Bench }) {
  const ghost = useGhostPiece(bench);
  const material = useDisposal(useMemo(() => Object.assign(sceneryMaterial(), GHOSTLY), []));
  const primer = useDisposal(useMemo(() => ownSceneryMaterial(GHOSTLY, false), []));
  if (!ghost) return null;
  const { kit, table } = bench;
  if (ghost.model)
    return <OwnGhost piece={{ ...ghost, model: ghost.model, size: sizeOf(ghost, kit) }} material={primer} />;
  const key = `${ghost.piece} ${ghost.size}`;
  return (
    <PieceModel
      key={key}
      piece={ghost}
      shownAs={ghost}
      mat={table.mat}
      theatre={table.theatre}
      {...{ kit, material }}
    />
  );
}

/** Unlike a battle's scenery, each piece is a mesh, so that an edit sculpts only what it changed. */
export function Pieces({ bench }: { bench: Bench }) {
  const { pieces, kit, table, desk } = bench;
  const { map } = useEditor(({ draft }) => draft) ?? desk.scenario;
  const shown = map.terrain.length === pieces.length ? map.terrain : pieces;
  const material = useDisposal(useMemo(() => sceneryMaterial(), []));
  const uploaded = useMemo(
    () => trialField({ ...map, terrain: map.terrain.filter(({ model }) => model) }, kit),
    [map, kit],
  );
  useEffect(() => invalidate(), [shown]);
  const seen = new Map<string, number>();
  return (
    <>
      <EditorGround />
      {pieces.map((piece, index) => {
        const twins = seen.get(keyOf(piece)) ?? 0;
        seen.set(keyOf(piece), twins + 1);
        const look = { kit, material, mat: table.mat, theatre: table.theatre };
        return <PieceModel key={`${keyOf(piece)} ${twins}`} piece={piece} shownAs={shown[index] ?? piece} {...look} />;
      })}
      <OwnTerrain field={uploaded} />
      <GhostPiece bench={bench} />
    </>
  );
}
