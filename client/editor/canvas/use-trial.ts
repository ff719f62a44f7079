import { useLayoutEffect, useMemo, useRef } from 'react';
import type { BattleView } from '#shared/skirmish/prompts';
import { fielded } from '#shared/skirmish/units';
import { keepAdvised } from '../../battle/advice';
import { focus, NO_FOCUS, select, useFocus } from '../../battle/focus';
import { NO_RULER } from '../../battle/measuring';
import { clearStage, useStage } from '../../battle/stage';
import { useHangar } from '../../hangar/state';
import { useDesk } from '../desk';
import { useEditor } from '../state';
import { usePointing } from './pointing';
import { standingOn, trialBattle, trialField, trialTerms } from './trial';

/** The advisor must never be asked about a unit that has gone. */
function forgetTheAbsent(battle: BattleView): void {
  const { selected, target, hovered, ruler, rulerEnd, pinned } = useFocus.getState();
  const isGone = (id: string | null | undefined) => !!id && !fielded(battle).some((unit) => unit.id === id);
  if (isGone(selected)) select(null);
  if (isGone(target) || isGone(hovered)) focus({ target: null, hovered: null });
  if ([...ruler, rulerEnd, ...pinned.flat()].some((point) => isGone(point?.unit))) focus({ ...NO_RULER, pinned: [] });
}

/** Puts the desk's table on the stage, where the scene and the advisor look for a battle. True once it is there. */
export function useTrial(): boolean {
  const { scenario } = useDesk();
  const stock = useHangar((hangar) => hangar.stock);
  const sides = useEditor(({ draft }) => (draft ?? scenario).sides);
  const suits = useEditor((editor) => editor.suits);
  const dragging = usePointing((pointing) => pointing.dragging);
  const field = useMemo(() => trialField(scenario.map, stock.terrain), [scenario.map, stock]);
  const terms = useMemo(() => trialTerms(scenario, field, stock), [scenario, field, stock]);
  const battle = useMemo(() => trialBattle(terms, standingOn({ sides }, suits)), [terms, sides, suits]);
  const staged = useRef<BattleView>(null);

  useLayoutEffect(() => {
    focus({ ...NO_FOCUS, layers: { arcs: true, ranges: false, reach: false } });
    // When a lobby's match starts, it takes the stage before the editor has gone.
    const isOurs = () => useStage.getState().shown === staged.current;
    const stops = [useStage.subscribe(() => isOurs() || focus(NO_FOCUS)), keepAdvised()];
    return () => {
      stops.forEach((stop) => stop());
      focus(NO_FOCUS);
      if (isOurs()) clearStage();
    };
  }, []);

  useLayoutEffect(() => {
    forgetTheAbsent(battle);
    staged.current = battle;
    useStage.setState({ shown: battle, ...(!dragging && { rested: battle }) });
  }, [battle, dragging]);

  return useStage(({ shown }) => shown !== null);
}
