import { createPortal } from 'react-dom';
import { useShallow } from 'zustand/react/shallow';
import { bodyOf, unitOf } from '#shared/skirmish/units';
import { useAdvice } from '../../battle/advice';
import { focus, NO_GHOST, useFocus } from '../../battle/focus';
import { NO_RULER } from '../../battle/measuring';
import { useMyPrompt } from '../../battle/presenter';
import { useWholeBattle } from '../../battle/stage';
import { placeGhost } from '../../battle/steering';
import { QUICK_BATTLE } from '../../pages/scenario-groups';
import { useOpenTable } from '../../pages/use-open-table';
import { Anchor } from '../../table/anchors';
import { Failure } from '../../ui/states';
import { Coach, type GuideProps, pressInGuide, type Shortcut } from '../coach';
import { useMarks } from '../use-marks';
import { instructionFor, type TableInstruction } from './instructions';
import { useGuidance } from './use-guidance';

const PUT_AWAY: Shortcut = {
  label: 'Back to the lesson',
  take: () => focus({ ...NO_RULER, ...NO_GHOST, tool: 'play', eyeView: false, recalled: null }),
};

/** It stands among the table's labels, which take no pointer and lie under the panels. */
function TableRing({ unit: id, spot }: TableInstruction) {
  const battle = useWholeBattle();
  const unit = id === undefined ? undefined : unitOf(battle, id);
  const at = unit ? { ...unit.pose, y: unit.pose.y + bodyOf(battle, unit).height / 2 } : spot && { ...spot, y: 0 };
  const labels = document.querySelector('.labels');
  if (!at || !labels) return null;
  return createPortal(
    <Anchor key={`${at.x} ${at.z}`} at={at}>
      <span className="guide-ring" data-ringed />
    </Anchor>,
    labels,
  );
}

function QuickBattle() {
  const { open, busy, error } = useOpenTable();
  return (
    <>
      <button className="primary" disabled={busy} onClick={() => open(QUICK_BATTLE)}>
        Quick battle
      </button>
      <Failure message={error} />
    </>
  );
}

function BattleCoach(props: GuideProps) {
  const battle = useWholeBattle();
  const guidance = useGuidance(props.marks);
  const isAsked = useMyPrompt() !== null;
  const hands = useFocus(useShallow(({ selected, target, mode, aim }) => ({ selected, target, mode, aim })));
  const ghost = useAdvice((advice) => advice.ghost);
  const isElsewhere = useFocus((now) => now.tool !== 'play' || now.eyeView || now.placing || now.recalled !== null);

  function asked(): { instruction: TableInstruction; shortcut?: Shortcut | undefined } {
    const { errand, isOver } = guidance;
    if (isOver) return { instruction: pressInGuide('Quick battle') };
    if (!errand) return { instruction: { say: isAsked ? '' : 'Watch the table.' } };
    if (isElsewhere) return { instruction: pressInGuide(PUT_AWAY.label), shortcut: PUT_AWAY };
    const instruction = instructionFor(battle, errand, { ...hands, ghost });
    const { spot } = instruction;
    // A spot cannot be read out, and is slow to reach by the arrow keys.
    return { instruction, shortcut: spot && { label: 'Pick the spot for me', take: () => placeGhost(spot) } };
  }

  const { instruction, shortcut } = asked();
  return (
    <>
      <Coach {...props} {...{ guidance, instruction, shortcut }}>
        <QuickBattle />
      </Coach>
      <TableRing {...instruction} />
    </>
  );
}

export default function BattleGuide({ table }: { table: string }) {
  const [marks, onMarks] = useMarks(table);
  return marks && <BattleCoach {...{ marks, onMarks }} />;
}
