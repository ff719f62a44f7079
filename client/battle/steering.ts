import { ahead, bearing, distance, type Point, snapFacing, snapPoint } from '#shared/geometry/measure';
import type { Unit } from '#shared/skirmish/battle';
import type { Pace } from '#shared/skirmish/movement/move-plan';
import { type DeployPrompt, type DriftPrompt, unitsAskedFor } from '#shared/skirmish/prompts';
import { withinArc } from '#shared/skirmish/sight/arc';
import { sightPose } from '#shared/skirmish/sight/facing';
import { findUnit, isAirborne, sheetOf } from '#shared/skirmish/units';
import { bombLoadsOn, isLoaded } from '#shared/skirmish/weapons';
import { freshAdvice, useAdvice } from './advice';
import { focus, isPace, type Mode, NO_GHOST, select, useFocus } from './focus';
import { notify } from '../session/session';
import { myPrompt } from './presenter';
import { shownBattle } from './stage';

export const selectedUnit = (): Unit | undefined => findUnit(shownBattle(), useFocus.getState().selected);

/** The prompt, if it asks for the selected unit to be placed or Drifted. */
export function promptForSelected(): DeployPrompt | DriftPrompt | null {
  const prompt = myPrompt();
  const isAsked = unitsAskedFor(prompt).includes(useFocus.getState().selected ?? '');
  return isAsked && (prompt?.kind === 'deploy' || prompt?.kind === 'drift') ? prompt : null;
}

/** Whether the pointer gives the ghost a heading, rather than a spot. */
export function aimsAHeading(): boolean {
  const [prompt, { mode }] = [promptForSelected(), useFocus.getState()];
  if (prompt) return prompt.kind === 'deploy' && prompt.purpose === 'face';
  return mode === 'turn' || mode === 'turret' || mode === 'bomb-run';
}

/** A unit that is being put down keeps the facing chosen for it. Any other takes its facing from the new aim. */
export function placeGhost(aim: Point): void {
  const { placing, mode } = useFocus.getState();
  const keepsFacing = placing || (promptForSelected()?.kind === 'deploy' && !aimsAHeading());
  focus({ aim, recalled: null, ...(!keepsFacing && { facing: null }), ...(mode === 'terrain' && { mode: 'move' }) });
}

export const dropGhost = (): void => focus({ ...NO_GHOST, mode: 'move', hovered: null });

export function chooseMode(mode: Mode, load?: string): void {
  const unit = selectedUnit();
  if (!unit) return;
  const loads = bombLoadsOn(sheetOf(shownBattle(), unit)).filter((each) => isLoaded(unit, each));
  const before = useFocus.getState();
  const keepsAim = (isPace(mode) || mode === 'turn') && (isPace(before.mode) || before.mode === 'turn');
  focus({ ...NO_GHOST, mode, target: null, hovered: null, aim: keepsAim ? before.aim : null });
  if (mode === 'turret') focus({ facing: sightPose(unit).facing });
  if (mode !== 'bomb-run') return;
  const aimed = before.mode === mode ? { aim: before.aim, facing: before.facing } : { facing: unit.pose.facing };
  focus({ ...aimed, weapon: load ?? loads[0]?.id ?? null });
}

/** Takes up the first of these modes that the selected unit has, or goes back to its Move. */
export async function toggleMode(wanted: Mode[], lacking: string): Promise<void> {
  if (wanted.includes(useFocus.getState().mode)) return chooseMode('move');
  const open = (await freshAdvice('unit'))?.modes.find(({ mode }) => wanted.includes(mode));
  if (!open || open.refused) notify(open?.refused ?? (selectedUnit() ? lacking : 'Select a unit first.'));
  else chooseMode(open.mode);
}

/** Picks a unit up, to be put down anywhere by agreement. */
export function startPlacing(unit: Unit): void {
  select(unit.id);
  focus({ placing: true, aim: unit.pose, facing: null, mode: 'move', target: null, tool: 'play', eyeView: false });
}

const FACING_RULES: Record<Pace, string> = {
  move: 'A Move ends facing the way it went. To turn on the spot instead, cancel it first.',
  boost: 'A Boost keeps the unit’s facing. To turn on the spot instead, cancel it first.',
  flank: 'Flank Speed ends facing the way it went. To turn on the spot instead, cancel it first.',
};

function swingDrift(unit: Unit, degrees: number): void {
  const { aim } = useFocus.getState();
  const heading = withinArc(unit.pose, (aim ? bearing(unit.pose, aim) : unit.pose.facing) + degrees);
  focus({
    aim: snapPoint(ahead(unit.pose, heading, aim ? distance(unit.pose, aim) : sheetOf(shownBattle(), unit).move)),
  });
}

/** Going on from where the rules stopped the turn keeps the ghost answering to every press. */
function turnAfterFlight(heading: number, degrees: number): void {
  const [{ ghost }, { facing }] = [useAdvice.getState(), useFocus.getState()];
  const now = ghost?.limit ? ghost.pose.facing : (facing ?? heading);
  focus({ facing: snapFacing(now + degrees) });
}

export function turnGhost(degrees: number): void {
  const [unit, prompt] = [selectedUnit(), promptForSelected()];
  if (!unit) return;
  const { facing, mode, aim, placing } = useFocus.getState();
  const pointed = aim ? bearing(unit.pose, aim) : unit.pose.facing;
  const turned = (otherwise: number) => snapFacing((facing ?? otherwise) + degrees);

  if (placing) focus({ facing: turned(unit.pose.facing) });
  else if (prompt?.kind === 'drift') swingDrift(unit, degrees);
  else if (prompt && prompt.seat !== unit.seat) notify('Its owner chooses which way it faces.');
  else if (prompt) focus({ facing: turned(aimsAHeading() ? pointed : prompt.facing) });
  else if (mode === 'bomb-run') focus({ aim: null, facing: withinArc(unit.pose, turned(pointed)) });
  else if (aim && mode === 'move' && isAirborne(unit)) turnAfterFlight(pointed, degrees);
  else if (aim && isPace(mode)) notify(FACING_RULES[mode]);
  else focus({ mode: mode === 'turret' ? mode : 'turn', aim: null, facing: turned(pointed) });
}

/** For a unit that is arriving in space. */
export function turnDrift(degrees: number): void {
  const [{ ghost }, { drift }] = [useAdvice.getState(), useFocus.getState()];
  if (ghost?.choosesDrift)
    focus({ drift: snapFacing((typeof drift === 'number' ? drift : ghost.pose.facing) + degrees) });
}

/** The next altitude for a flier that is arriving, or in space, stopped or under way. */
export function cycleArrival(): void {
  const { ghost } = useAdvice.getState();
  if (ghost?.choosesDrift) focus({ drift: useFocus.getState().drift === 'stopped' ? null : 'stopped' });
  else if (ghost?.altitudes && ghost.altitude)
    focus({ altitude: ghost.altitudes[ghost.altitudes.indexOf(ghost.altitude) + 1] ?? null });
}
