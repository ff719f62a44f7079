import { useAdvice } from '../battle/advice';
import { useFocus } from '../battle/focus';
import { useStage } from '../battle/stage';
import { GhostCard } from './cards/ghost-card';
import { RecallCard } from './cards/recall-card';
import { TerrainCard } from './cards/structure';
import { TargetCard } from './cards/target-card';
import { EyeCard, FieldLegend, RulerCard } from './cards/tool-cards';
import { DiceTray } from './dice';

/** The foot of the table: whatever the player is doing, or else the latest dice. */
export function Dock() {
  const ghost = useAdvice((advice) => advice.ghost);
  const target = useAdvice((advice) => advice.target);
  const tray = useStage((stage) => stage.tray);
  const behind = useStage((stage) => stage.behind);
  const tool = useFocus((focus) => focus.tool);
  const eyeView = useFocus((focus) => focus.eyeView);
  const aiming = useFocus((focus) => focus.target !== null);
  const atTerrain = useFocus(({ mode }) => mode === 'terrain');
  const recalled = useFocus((focus) => focus.recalled);

  function card() {
    if (tool !== 'play') return <RulerCard />;
    if (recalled !== null) return <RecallCard place={recalled} />;
    if (eyeView) return <EyeCard />;
    if (atTerrain && !target) return <TerrainCard />;
    // Dice that are landing give way to a ghost or a chosen target, but not to a passing pointer.
    if (!ghost && (!target || (behind && !aiming))) return tray.length > 0 && <DiceTray rolls={tray} />;
    return (
      <>
        {target && <TargetCard advice={target} />}
        {ghost && <GhostCard ghost={ghost} />}
      </>
    );
  }

  return (
    <div className="stack tight centred dock">
      <FieldLegend />
      {card()}
    </div>
  );
}
