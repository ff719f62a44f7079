import { snapFacing, type Point } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import { isSeen } from '#shared/skirmish/sight/sight';
import type { UnitId } from '#shared/skirmish/terms';
import { areEnemies, fieldedBy, findUnit, isFielded, unitOf } from '#shared/skirmish/units';
import { freshAdvice, useAdvice } from './advice';
import { director } from './director';
import { focus, NO_GHOST, select, useFocus, type Gait } from './focus';
import { NO_RULER } from './measuring';
import { amend } from './motions';
import { decide, myPrompt, notify } from './session';
import { shownBattle, useStage } from './stage';

export const selectedUnit = (): Unit | undefined => findUnit(shownBattle(), useFocus.getState().selected);

/** A click on an enemy of the selected unit takes aim, and a second click fires. Any other unit is selected. */
export function pickUnit(id: UnitId): void {
  const [unit, selected] = [unitOf(shownBattle(), id), selectedUnit()];
  const { target } = useFocus.getState();
  const aiming = selected && isFielded(selected) && isFielded(unit) && areEnemies(shownBattle(), unit, selected);
  const isToAct = myPrompt()?.seat === unit.seat;
  if (!aiming || isToAct) select(id);
  else if (target === id) void fireBestWeapon();
  else focus({ target: id, recalled: null });
}

export function placeGhost(aim: Point): void {
  focus({ aim, recalled: null, ...(useFocus.getState().gait === 'turn' && { facing: null }) });
}

export function chooseGait(gait: Gait): void {
  focus({ gait, facing: null, target: null, placing: false });
}

/** Picks a unit up, to be put down anywhere by agreement. */
export function startPlacing(unit: Unit): void {
  select(unit.id);
  focus({ placing: true, aim: unit.pose, facing: null, gait: 'move', target: null, tool: 'play', eyeView: false });
}

const FACING_RULES = {
  move: 'A Move ends facing the way it went. To turn on the spot instead, cancel it first.',
  boost: 'A Boost keeps the unit’s facing. To turn on the spot instead, cancel it first.',
};

export function turnGhost(degrees: number): void {
  const [unit, prompt] = [selectedUnit(), myPrompt()];
  if (!unit) return;
  const { facing, gait, aim, placing } = useFocus.getState();
  if (placing) return focus({ facing: snapFacing((facing ?? unit.pose.facing) + degrees) });
  if (prompt?.kind === 'deploy' && !isFielded(unit))
    return focus({ facing: snapFacing((facing ?? prompt.facing) + degrees) });
  if (aim && gait !== 'turn') return notify(FACING_RULES[gait]);
  const now = gait === 'turn' ? (facing ?? useAdvice.getState().ghost?.pose.facing) : undefined;
  focus({ gait: 'turn', aim: null, facing: snapFacing((now ?? unit.pose.facing) + degrees) });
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
  const { eyeView, recalled, ruler, tool, aim, facing, target } = useFocus.getState();
  if (eyeView) focus({ eyeView: false });
  else if (recalled !== null) focus({ recalled: null });
  else if (ruler.length > 0) focus(NO_RULER);
  else if (tool !== 'play') focus({ tool: 'play' });
  else if (target) focus({ target: null });
  else if (aim || facing !== null) focus({ ...NO_GHOST, gait: 'move' });
  else select(null);
}

/** The next unit of the side whose turn it is that has yet to act. */
export function selectNext(): void {
  const [battle, prompt] = [shownBattle(), myPrompt()];
  const waiting = fieldedBy(battle, battle.seat).filter(({ turn }) => turn.actionsLeft > 0);
  const ids = prompt?.kind === 'deploy' ? prompt.units : waiting.map(({ id }) => id);
  select(ids[(ids.indexOf(useFocus.getState().selected ?? '') + 1) % ids.length] ?? null);
}

/** Aims at the next enemy that the selected unit can see. */
export async function aimAtNext(): Promise<void> {
  const advice = (await freshAdvice('ghost')) ?? (await freshAdvice('unit'));
  const seen = advice?.contacts.filter(({ sees }) => isSeen(sees)).map(({ enemy }) => enemy) ?? [];
  const next = seen[(seen.indexOf(useFocus.getState().target ?? '') + 1) % seen.length];
  if (next) focus({ target: next, recalled: null });
  else notify(selectedUnit() ? 'It has no enemy in Sight.' : 'Select a unit to aim with.');
}

export function chooseOption(index: number): void {
  const prompt = myPrompt();
  const option = prompt?.kind === 'choice' ? prompt.options[index] : undefined;
  if (option) decide({ type: 'choose', option: option.id });
}

export function toggleEyeView(): void {
  const unit = selectedUnit();
  if (unit && (isFielded(unit) || useAdvice.getState().ghost))
    focus({ eyeView: !useFocus.getState().eyeView, tool: 'play' });
  else notify('Select a unit on the table to look through its eye.');
}
