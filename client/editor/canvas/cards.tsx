import { ArrowLeftRight, Eye, RotateCcw, RotateCw, Trash2 } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { UnitId } from '#shared/skirmish/terms';
import { findUnit, nameOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { consult } from '../../battle/advisor/consult';
import { useFocus } from '../../battle/focus';
import { toggleEyeView } from '../../battle/intents';
import { useStage, useWholeBattle } from '../../battle/stage';
import { Ruling } from '../../hud/cards/target-card';
import { EyeCard, FieldLegend, RulerCard } from '../../hud/cards/tool-cards';
import { IconButton } from '../../ui/icon-button';
import type { Bench } from '../bench';
import { TURN_STEP } from '../commands';
import { kindOf, piecesAt, type Kit } from '../edits/layout';
import { SELECT, setTool, useEditor, type Tool } from '../state';
import { turn } from './keys';
import { finishPath, isDrawing, takeBackCorner } from './placing';
import { canMove, chooseUnit, poseUnit } from './units';

function TurnButtons() {
  return (
    <>
      <IconButton icon={RotateCcw} label="Turn it left" hotkey="Q" onClick={() => turn(TURN_STEP)} />
      <IconButton icon={RotateCw} label="Turn it right" hotkey="E" onClick={() => turn(-TURN_STEP)} />
    </>
  );
}

function hintFor(tool: Tool, kit: Kit): string {
  if (tool.kind === 'place')
    return `${tool.piece.name ?? kindOf(tool.piece, kit).name}: click to place it. Shift places more.`;
  if (!isDrawing(tool)) return `Click where the ${tool.kind === 'suit' ? 'test suit' : 'unit'} should stand.`;
  const { name } = kindOf({ piece: tool.piece, rotation: 0 }, kit);
  return `${name}: click ${tool.kind === 'run' ? 'along its way' : 'its corners'}, or drag to draw it.`;
}

function ToolCard({ tool, kit }: { tool: Tool; kit: Kit }) {
  const corners = useEditor(({ path }) => path.length);
  return (
    <section className="panel row small" aria-label="Tool in hand">
      <output>{hintFor(tool, kit)}</output>
      {tool.kind === 'place' && <TurnButtons />}
      {corners > 0 && <button onClick={takeBackCorner}>Back</button>}
      {corners >= (tool.kind === 'run' ? 2 : 3) && <button onClick={() => finishPath()}>Finish</button>}
      <button title="Esc" onClick={() => setTool(SELECT)}>
        Cancel
      </button>
    </section>
  );
}

/** Why the rules would not let it stand where it is. */
function useFooting(id: UnitId): string | null {
  const rested = useStage((stage) => stage.rested);
  const ready = useAdvice(({ tools }) => tools === 'ready');
  const [fault, setFault] = useState<string | null>(null);
  useEffect(() => {
    let wanted = true;
    if (ready)
      void consult()
        .footing(id)
        .then((answer) => wanted && setFault(answer));
    return () => void (wanted = false);
  }, [id, rested, ready]);
  return fault;
}

function UnitCard({ id }: { id: UnitId }) {
  const battle = useWholeBattle();
  const target = useAdvice((advice) => advice.target);
  const fault = useFooting(id);
  return (
    <section className="panel row small" aria-label="Selected unit">
      <output>
        <strong>{nameOf(battle, { id })}</strong>
        {target ? (
          <>
            {' '}
            to {nameOf(battle, { id: target.target })}: <Ruling sighting={target.sighting} />
          </>
        ) : (
          <span className="quiet"> Pick or put down another suit to read its cover.</span>
        )}
        {fault && <p className="warning">{fault}</p>}
      </output>
      <span className="row tight">
        {target && (
          <IconButton icon={ArrowLeftRight} label="Look the other way" onClick={() => chooseUnit(target.target)} />
        )}
        <IconButton icon={Eye} label="Look through its eye" hotkey="V" onClick={toggleEyeView} />
        {canMove(id) && <TurnButtons />}
        {canMove(id) && (
          <IconButton icon={Trash2} label="Take it off the table" hotkey="Delete" onClick={() => poseUnit(id, null)} />
        )}
      </span>
    </section>
  );
}

/** The foot of the table: whatever is being done. */
export function Cards({ bench }: { bench: Bench }) {
  const tool = useEditor((editor) => editor.tool);
  const measuring = useFocus((focus) => focus.tool === 'ruler');
  const eyeView = useFocus((focus) => focus.eyeView);
  const selected = useFocus((focus) => focus.selected);
  const unit = findUnit(useWholeBattle(), selected);
  const pieces = piecesAt(bench, bench.selection);

  function card() {
    if (measuring) return <RulerCard />;
    if (eyeView) return <EyeCard />;
    if (tool.kind !== 'select') return <ToolCard tool={tool} kit={bench.kit} />;
    if (unit) return <UnitCard key={unit.id} id={unit.id} />;
    if (pieces.length !== 1 || !pieces[0]?.outline) return null;
    return (
      <p className="panel small">Drag a corner to move it, or onto the next to remove it. A faint dot adds one.</p>
    );
  }

  return (
    <div className="stack tight centred dock">
      <FieldLegend />
      {card()}
    </div>
  );
}
