import { unitsAskedFor } from '#shared/skirmish/prompts';
import { isSeen } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { areEnemies, canTakeAim, fieldedBy, isFielded, unitOf } from '#shared/skirmish/units';
import { freshAdvice, useAdvice } from './advice';
import { director } from './director';
import { focus, NO_GHOST, select, useFocus } from './focus';
import { NO_RULER } from './measuring';
import { amend } from './amending';
import { askForHint, dropHint } from '../session/hints';
import { notify, useSession } from '../session/session';
import { decide, myPrompt } from './presenter';
import { shownBattle, useStage } from './stage';
import { dropGhost, selectedUnit } from './steering';

/** A click on an enemy of the selected unit takes aim, and a second click fires. Any other unit is selected. */
export function pickUnit(id: UnitId): void {
  const [unit, selected] = [unitOf(shownBattle(), id), selectedUnit()];
  const aiming =
    selected && canTakeAim(shownBattle(), selected) && isFielded(unit) && areEnemies(shownBattle(), unit, selected);
  const isToAct = myPrompt()?.seat === unit.seat;
  if (!aiming || isToAct) select(id);
  else pickTarget(id);
}

export function pickTarget(id: string): void {
  if (useFocus.getState().target === id) void fireBestWeapon();
  else focus({ target: id, recalled: null });
}

export async function confirmGhost(): Promise<void> {
  const ghost = (myPrompt() || useFocus.getState().placing) && (await freshAdvice('ghost'));
  if (!ghost) return;
  if (ghost.refused) notify(ghost.refused);
  else if (ghost.command.type !== 'place') decide(ghost.command);
  else if (await amend(ghost.command)) focus(NO_GHOST);
}

async function fireBestWeapon(): Promise<void> {
  const advice = useFocus.getState().target && myPrompt() && (await freshAdvice('target'));
  if (!advice) return;
  const [best] = advice.shots;
  if (advice.fromGhost) notify('These odds are from the ghost. Confirm or cancel its move first.');
  else if (best?.fire.refused) notify(best.fire.refused);
  else if (best) decide(best.fire.command);
}

export function confirm(): void {
  const { aim, facing } = useFocus.getState();
  if (useStage.getState().behind) director.skip();
  else if (aim || facing !== null) void confirmGhost();
  else void fireBestWeapon();
}

/** Steps back out of the innermost thing in progress. */
export function cancel(): void {
  const { eyeView, recalled, ruler, tool, aim, facing, target, mode } = useFocus.getState();
  if (eyeView) focus({ eyeView: false });
  else if (recalled !== null) focus({ recalled: null });
  else if (ruler.length > 0) focus(NO_RULER);
  else if (tool !== 'play') focus({ tool: 'play' });
  else if (useSession.getState().hint) dropHint();
  else if (target) focus({ target: null });
  else if (aim || facing !== null || mode === 'terrain') dropGhost();
  else select(null);
}

/** The next unit of the side whose turn it is that has yet to act. */
export function selectNext(): void {
  const [battle, prompt] = [shownBattle(), myPrompt()];
  const waiting = fieldedBy(battle, battle.seat).filter(({ turn }) => turn.actionsLeft > 0);
  const asked = battle.grant ? [battle.grant.unit] : unitsAskedFor(prompt);
  const ids = asked.length > 0 ? asked : waiting.map(({ id }) => id);
  select(ids[(ids.indexOf(useFocus.getState().selected ?? '') + 1) % ids.length] ?? null);
}

async function targetsInSight(): Promise<string[]> {
  if (useFocus.getState().mode === 'terrain') return (await freshAdvice('structures'))?.map(({ piece }) => piece) ?? [];
  const advice = (await freshAdvice('ghost')) ?? (await freshAdvice('unit'));
  return advice?.contacts.filter(({ sees }) => isSeen(sees)).map(({ enemy }) => enemy) ?? [];
}

/** Aims at the next enemy, or piece of terrain, that the selected unit can see. */
export async function aimAtNext(): Promise<void> {
  const seen = await targetsInSight();
  const next = seen[(seen.indexOf(useFocus.getState().target ?? '') + 1) % seen.length];
  if (next) focus({ target: next, recalled: null });
  else notify(selectedUnit() ? 'It has no target in Sight.' : 'Select a unit to aim with.');
}

export function chooseOption(index: number): void {
  const prompt = myPrompt();
  const option = prompt?.kind === 'choice' ? prompt.options[index] : undefined;
  if (option) decide({ type: 'choose', option: option.id });
}

/** Leaves whatever is optional in the question undone, and has any Drifts that remain flown straight. */
export function goOn(): void {
  const prompt = myPrompt();
  if (prompt?.kind === 'orders') decide({ type: 'end-orders' });
  else if (prompt?.kind === 'drift') decide({ type: 'auto-drift' });
  else if (prompt?.kind === 'act' ? prompt.granted : prompt?.kind === 'deploy' && prompt.mayPass)
    decide({ type: 'pass' });
}

export function takeHint(): void {
  if (myPrompt()) askForHint();
  else notify('A hint is for a decision that is yours to make now.');
}

export function toggleEyeView(): void {
  const unit = selectedUnit();
  if (unit && (isFielded(unit) || useAdvice.getState().ghost))
    focus({ eyeView: !useFocus.getState().eyeView, tool: 'play' });
  else notify('Select a unit on the table to look through its eye.');
}
