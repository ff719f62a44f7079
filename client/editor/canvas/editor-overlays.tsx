import { useMemo } from 'react';
import { useFocus } from '../../battle/focus';
import { useWholeBattle } from '../../battle/stage';
import { together } from '../../table/overlays/drawing';
import { Overlay } from '../../table/overlays/overlay';
import { AroundSelected, PointedAt, Rulers } from '../../table/overlays/overlays';
import { INK } from '../../table/palette';
import type { Bench } from '../bench';
import { piecesAt } from '../edits/layout';
import { useEditor } from '../state';
import { marksDrawing, outlineDrawing, pieceDrawing, readout, runDrawing } from './drawings';
import { spotDrawing, stalksDrawing, warningDrawing } from './drawings';
import { useGhostPiece } from './pieces';
import { isDrawing } from './placing';
import { usePointing } from './pointing';
import { useHandles } from './use-handles';

interface Props {
  bench: Bench;
}

function Marks({ bench: { desk } }: Props) {
  const battle = useWholeBattle();
  const scenario = useEditor(({ draft }) => (draft?.map === desk.scenario.map ? draft : desk.scenario));
  const pointedOut = useEditor((editor) => editor.pointedOut);
  const drawing = useMemo(
    () =>
      together([
        marksDrawing(scenario, battle),
        pointedOut && warningDrawing(pointedOut.at, scenario.sides[pointedOut.side ?? -1], battle),
      ]),
    [scenario, battle, pointedOut],
  );
  return <Overlay drawing={drawing} />;
}

function Selection({ bench }: Props) {
  const { selection, kit } = bench;
  const pieces = useEditor(({ draft }) => draft?.map.terrain ?? bench.pieces);
  const hovered = usePointing((pointing) => pointing.hovered);
  const drawing = useMemo(() => {
    const [shown, [before]] = [piecesAt({ pieces }, selection), piecesAt(bench, selection)];
    const pointedAt = hovered !== null && !selection.includes(hovered) && pieces[hovered];
    return together([
      ...shown.map((piece) => pieceDrawing(piece, kit, INK.accent)),
      pointedAt && pieceDrawing(pointedAt, kit, INK.plain),
      pieces !== bench.pieces && shown.length === 1 && shown[0] && before && readout(shown[0], before, kit),
    ]);
  }, [bench, pieces, selection, kit, hovered]);
  return <Overlay drawing={drawing} />;
}

function Stalks({ bench }: Props) {
  return <Overlay drawing={stalksDrawing(useHandles(bench))} onTop />;
}

function InHand({ bench }: Props) {
  const [tool, path, ghost] = [useEditor((now) => now.tool), useEditor((now) => now.path), useGhostPiece(bench)];
  const pointer = useFocus((focus) => (tool.kind === 'select' ? null : focus.pointer));
  const dragging = usePointing((pointing) => pointing.dragging);
  const drawing = useMemo(() => {
    if (ghost) return pieceDrawing(ghost, bench.kit, INK.good);
    if (!isDrawing(tool)) return pointer ? spotDrawing(pointer) : {};
    const points = pointer && !dragging ? [...path, pointer] : path;
    return tool.kind === 'run' ? runDrawing(tool.piece, points, bench) : outlineDrawing(points);
  }, [bench, tool, path, ghost, pointer, dragging]);
  return <Overlay drawing={drawing} onTop />;
}

export function EditorOverlays({ bench }: Props) {
  const eyeView = useFocus((focus) => focus.eyeView);
  return (
    <>
      {!eyeView && [Marks, Selection, Stalks, InHand].map((Layer, index) => <Layer key={index} bench={bench} />)}
      <PointedAt />
      <AroundSelected />
      <Rulers />
    </>
  );
}
