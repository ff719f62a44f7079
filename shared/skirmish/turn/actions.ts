import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { bombRun } from '../air/bombing';
import type { Battle, TurnRecord, Unit } from '../battle';
import type { ActionCommand } from '../commands';
import { anySays, ask, whoSays } from '../hooks/ask';
import { invokeRule } from '../hooks/offers';
import { react } from '../hooks/reactions';
import { fight, piercingStrike } from '../melee/actions';
import { daresToCharge, holdsGround } from '../morale/nerve';
import { move } from '../movement/actions';
import { type Action, note, type Play } from '../play';
import { aimedShot } from '../shooting/aimed-shot';
import { reload, switchWeapon } from '../shooting/handling';
import { salvo } from '../shooting/salvo';
import { shoot } from '../shooting/shoot';
import { turnTurret } from '../sight/facing';
import { fieldedBy, findUnit, isFielded, nameOf } from '../units';
import { hasDone, record, SLOW } from './budget';
import { compulsionOn } from './compulsion';
import { fitsGrant, outsideGrant } from './grant-terms';
import { makeManoeuvre, manoeuvres } from './manoeuvres';
import { runRisks } from './risks';

function actionFor(battle: Battle, unit: Unit, command: ActionCommand): Action | Refusal {
  switch (command.type) {
    case 'move':
    case 'boost':
    case 'flank':
    case 'turn':
      return move(battle, unit, command);
    case 'turret':
      return turnTurret(battle, unit, command);
    case 'bomb-run':
      return bombRun(battle, unit, command);
    case 'manoeuvre':
      return makeManoeuvre(battle, unit, command);
    case 'shoot':
      return shoot(battle, unit, command);
    case 'salvo':
      return salvo(battle, unit, command);
    case 'aimed-shot':
      return aimedShot(battle, unit, command);
    case 'piercing-strike':
      return piercingStrike(battle, unit, command);
    case 'fight':
      return fight(battle, unit, command);
    case 'reload':
      return reload(battle, unit, command);
    case 'switch-weapon':
      return switchWeapon(battle, unit, command);
    case 'use':
      return invokeRule(battle, unit, command);
    case 'idle':
      return { speed: 'fast', take: (play) => note(play, unit, 'idles.') };
  }
}

function whyNotItsTurn(battle: Battle, unit: Unit): Refusal | undefined {
  const name = nameOf(battle, unit);
  if (!isFielded(unit)) return refuse(`${name} is not on the field.`);
  return unit.seat === battle.seat ? undefined : refuse(`It is not the turn of ${name}’s side.`);
}

/** turn.activate, turn.budget */
export function whyCannotAct(battle: Battle, unit: Unit, speed: Action['speed'] = 'fast'): Refusal | undefined {
  if (battle.grant) return battle.grant.unit === unit.id ? undefined : outsideGrant(battle, battle.grant);
  const [name, objection] = [nameOf(battle, unit), whyNotItsTurn(battle, unit)];
  if (objection) return objection;
  if (unit.turn.actionsLeft === 0) return refuse(`${name} has already acted this turn.`);
  if (battle.active !== null && battle.active !== unit.id) {
    return refuse(`${nameOf(battle, { id: battle.active })} has a Fast action left. Use it, or let it Idle.`);
  }
  if (speed !== 'slow') return undefined;
  if (hasDone(unit, 'avoided'))
    return refuse(`That is a Slow action, and ${name} has stopped short of a collision this turn.`);
  return unit.turn.actionsLeft < SLOW
    ? refuse(`That is a Slow action, and ${name} has only one Fast action left.`)
    : undefined;
}

const needsNoActivation = (command: ActionCommand) =>
  command.type === 'turret' || (command.type === 'manoeuvre' && manoeuvres.get(command.manoeuvre)?.anyTime);

function whyForbidden(battle: Battle, unit: Unit, command: ActionCommand): Refusal | undefined {
  const [ban] = ask(battle, unit, 'forbids', { command });
  return ban && refuse(`${nameOf(battle, unit)} ${ban.value}.`);
}

function whyCompelled(battle: Battle, unit: Unit, { speed, isCharge }: Action): Refusal | undefined {
  const compulsion = speed === 'free' || isCharge ? undefined : compulsionOn(battle, unit);
  return (
    compulsion && refuse(`${nameOf(battle, unit)} can reach an enemy, so it must Charge first (${compulsion.source}).`)
  );
}

export type PlannedAction = Action & { unit: Unit; command: ActionCommand };

/** Checks an action without taking it. */
export function planAction(battle: Battle, command: ActionCommand): PlannedAction | Refusal {
  const unit = findUnit(battle, command.unit);
  if (!unit) return refuse('There is no such unit.');

  const { grant } = battle;
  const whyNotNow = !grant && needsNoActivation(command) ? whyNotItsTurn : whyCannotAct;
  if (grant && !fitsGrant(grant, command, 'fast')) return outsideGrant(battle, grant);
  const action = whyNotNow(battle, unit) ?? whyForbidden(battle, unit, command) ?? actionFor(battle, unit, command);
  if (isRefusal(action)) return action;
  const planned = { ...action, unit, command };
  if (grant) return fitsGrant(grant, command, action.speed) ? planned : outsideGrant(battle, grant);
  return whyNotNow(battle, unit, action.speed) ?? whyCompelled(battle, unit, action) ?? planned;
}

function leave(battle: Battle, unit: Unit, actionsLeft: TurnRecord['actionsLeft']): void {
  unit.turn.actionsLeft = actionsLeft;
  battle.active = actionsLeft > 0 ? unit.id : null;
}

function rouse(play: Play, unit: Unit): void {
  record(unit, 'activated');
  react(play, ask(play.state, unit, 'whenActivated', {}));
}

/** A unit that has lost its turn neither acts nor runs. Says whether there was one. */
export function passOverTheHeld(play: Play): boolean {
  const battle = play.state;
  const held = fieldedBy(battle, battle.seat).filter(
    (unit) => anySays(battle, unit, 'losesTurn', {}) && (unit.turn.actionsLeft > 0 || !hasDone(unit, 'activated')),
  );
  for (const unit of held) {
    note(play, unit, `loses its actions (${whoSays(battle, unit, 'losesTurn', {}).join(', ')}).`);
    if (!hasDone(unit, 'activated')) rouse(play, unit);
    unit.turn.actionsLeft = 0;
    if (battle.active === unit.id) battle.active = null;
  }
  return held.length > 0;
}

/** A Routed unit may run instead. Says whether it can go on to act. */
export function activate(play: Play, unit: Unit): boolean {
  if (hasDone(unit, 'activated')) return true;
  rouse(play, unit);
  return holdsGround(play, unit);
}

/** For an action that has been paid for. */
export function carryOut(play: Play, { unit, command, isCharge, take }: PlannedAction): void {
  if ((!isCharge || daresToCharge(play, unit)) && runRisks(play, unit, command)) take(play);
}

/** A unit is activated by its first action that is not free. */
export function takeAction(play: Play, action: PlannedAction): void {
  const { unit, speed, dare, take } = action;
  if (speed === 'free') return take(play);
  if (!activate(play, unit)) return leave(play.state, unit, 0);

  const dares = dare?.(play) ?? true;
  leave(play.state, unit, unit.turn.actionsLeft - (dares ? (speed === 'slow' ? SLOW : 1) : 0));
  if (dares) carryOut(play, action);
}
