import { memo, useEffect, useLayoutEffect, useState } from 'react';
import { useFocus } from '../../battle/focus';
import { BattleNotice } from '../../hud/battle-notice';
import { camera } from '../../table/camera';
import { listenToKeys } from '../../session/keys';
import { PointerInput } from '../../table/input/pointer';
import { NO_WEBGL, TableCanvas } from '../../table/table-canvas';
import { Boundary } from '../../ui/boundary';
import { Failure } from '../../ui/states';
import { useBench, type Bench } from '../bench';
import { FRESH_TABLE, selectPieces, useEditor } from '../state';
import { Cards } from './cards';
import { ControlsDialog } from './controls-dialog';
import { EditorLabels } from './editor-labels';
import { EditorOverlays } from './editor-overlays';
import { GESTURES } from './gestures';
import { EDITOR_BINDINGS } from './keys';
import { doOneThingAtATime } from './one-thing';
import { Pieces } from './pieces';
import { NOT_POINTING, usePointing } from './pointing';
import { TableTools } from './table-tools';
import { useTrial } from './use-trial';
import '../../session/hud/frame.css';
import '../../hud/hud.css';
import '../../hud/labels.css';
import './canvas.css';

const EditorScene = memo(function EditorScene({ bench }: { bench: Bench }) {
  return (
    <TableCanvas>
      <Pieces bench={bench} />
      <EditorOverlays bench={bench} />
      <PointerInput gestures={GESTURES} />
    </TableCanvas>
  );
});

function useCursor(): string {
  const aiming = useEditor(({ tool }) => tool.kind !== 'select');
  const measuring = useFocus(({ tool }) => tool === 'ruler');
  const onUnit = useFocus(({ hovered }) => hovered !== null);
  const canGrip = usePointing(({ hovered, overHandle }) => hovered !== null || overHandle);
  const holding = usePointing(({ dragging, box }) => dragging && !box);
  return aiming || measuring ? 'aim' : holding ? 'hold' : onUnit || canGrip ? 'grip' : 'none';
}

/** The table being edited, with its own tools. It fills its parent. */
export function EditorCanvas() {
  const bench = useBench();
  const [showsHelp, setShowsHelp] = useState(false);
  const cursor = useCursor();

  useLayoutEffect(() => {
    usePointing.setState({ bench });
    // The selection is followed one change at a time, which is when a changed piece can still be told.
    if (useEditor.getState().selected.among !== bench.pieces) selectPieces(bench.selection, bench.pieces);
  }, [bench]);
  const isStaged = useTrial();

  useEffect(() => {
    const stops = [doOneThingAtATime(), listenToKeys(() => setShowsHelp(true), EDITOR_BINDINGS)];
    return () => {
      stops.forEach((stop) => stop());
      useEditor.setState(FRESH_TABLE);
      usePointing.setState(({ bench: last }) => ({ ...NOT_POINTING, bench: last }));
    };
  }, []);

  return (
    <div
      ref={camera.frameIn}
      className="board editor-board"
      data-cursor={cursor}
      // A field that kept the focus would keep the keys too.
      onPointerDownCapture={({ target }) =>
        target instanceof HTMLCanvasElement &&
        document.activeElement instanceof HTMLElement &&
        document.activeElement.blur()
      }
    >
      {isStaged && (
        <>
          <Boundary fallback={<Failure message={NO_WEBGL} />}>
            <EditorScene bench={bench} />
          </Boundary>
          <EditorLabels bench={bench} />
          <div className="panels">
            <div className="middle">
              <div className="stack tight centred">
                <BattleNotice />
              </div>
              <Cards bench={bench} />
            </div>
            <div className="corner-panels">
              <TableTools onHelp={() => setShowsHelp(true)} />
            </div>
          </div>
        </>
      )}
      {showsHelp && <ControlsDialog onClose={() => setShowsHelp(false)} />}
    </div>
  );
}
