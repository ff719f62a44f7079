import type { Grant } from '#shared/skirmish/battle';
import { type BattleView, unitsAskedFor } from '#shared/skirmish/prompts';
import { findUnit, isFielded } from '#shared/skirmish/units';
import { focus, NO_GHOST, select, useFocus } from './focus';
import { aimAtNext } from './intents';
import { isMySeat, useSession } from '../session/session';
import { myPrompt } from './presenter';
import { useStage } from './stage';

/** A granted shot is aimed for the player, at the enemy that it names or else the nearest in Sight. */
function takeUp({ unit, allows, target }: Grant): void {
  select(unit);
  focus({ ...NO_GHOST, mode: 'move', target: target ?? null });
  if (allows === 'shoot' && !target) void aimAtNext();
}

/** While a Boost is granted, pointing at the table can mean nothing else. */
function keepToGrant(): void {
  const [grant, { selected, mode, placing }] = [useStage.getState().shown?.grant, useFocus.getState()];
  if (grant?.allows === 'boost' && grant.unit === selected && mode !== 'boost' && !placing && myPrompt())
    focus({ mode: 'boost' });
}

/** Keeps the selection on whatever the player will want next. */
function onRest(battle: BattleView, before: BattleView | null): void {
  const prompt = myPrompt();
  const { selected } = useFocus.getState();
  const [unit, was] = [findUnit(battle, selected), before && findUnit(before, selected)];
  // A unit that is selected only to measure from stays selected, whoever's turn comes.
  const wasCommanded = was?.seat === before?.seat && isMySeat(was?.seat) && Boolean(was?.turn.actionsLeft);
  const hasFinished = wasCommanded && (unit?.turn.actionsLeft === 0 || before?.seat !== battle.seat);

  const asked = unitsAskedFor(prompt);
  const wasAsked = isMySeat(before?.prompt?.seat) && unitsAskedFor(before?.prompt ?? null).includes(selected ?? '');

  if (asked.length > 0) {
    if (!asked.includes(selected ?? '')) select(asked[0] ?? null);
  } else if (prompt && battle.grant) takeUp(battle.grant);
  else if (prompt?.kind === 'act' && battle.active) select(battle.active);
  else if (before?.grant?.unit === selected && prompt?.kind !== 'choice') select(null);
  else if (unit && was && (hasFinished || (wasAsked && before?.prompt !== battle.prompt) || unit.status !== was.status))
    select(null);

  const aimedAt = findUnit(battle, useFocus.getState().target);
  if (aimedAt && !isFielded(aimedAt)) focus({ target: null });
}

/** Returns the function that stops following. */
export function followPlay(): () => void {
  let rested: BattleView | null = null;
  const check = ({ shown, behind }: ReturnType<typeof useStage.getState>) => {
    if (!shown || behind || shown === rested) return;
    onRest(shown, rested);
    rested = shown;
  };
  const stops = [
    useStage.subscribe(check),
    useFocus.subscribe(keepToGrant),
    // A ghost has done its work once its unit's action is accepted. A refused one stays, to be put right.
    useSession.subscribe((now, before) => {
      const wasMine =
        before.awaiting && !now.awaiting && now.promptId > before.promptId && before.newest?.prompt?.kind !== 'orders';
      if (!wasMine) return;
      // A turret is turned in order to fire, so its target is kept. So is that of a granted shot.
      const { mode, target } = useFocus.getState();
      const newest = now.newest as BattleView | null;
      focus({
        ...NO_GHOST,
        mode: 'move',
        target: mode === 'turret' || newest?.grant?.target === target ? target : null,
        hovered: null,
        eyeView: false,
        recalled: null,
      });
    }),
  ];
  check(useStage.getState());
  return () => stops.forEach((stop) => stop());
}
