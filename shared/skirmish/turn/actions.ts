import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Battle, TurnRecord, Unit } from '../battle';
import type { ActionCommand } from '../commands';
import { invokeRule } from '../hooks/offers';
import { fight, piercingStrike } from '../melee/actions';
import { daresToCharge, holdsGround } from '../morale/nerve';
import { move } from '../movement/actions';
import { note, type Action, type Play } from '../play';
import { aimedShot } from '../shooting/aimed-shot';
import { reload, switchWeapon } from '../shooting/handling';
import { shoot } from '../shooting/shoot';
import { findUnit, isFielded, nameOf } from '../units';
import { ACTIONS_A_TURN } from './budget';

function actionFor(battle: Battle, unit: Unit, command: ActionCommand): Action | Refusal {
  switch (command.type) {
    case 'move':
    case 'boost':
    case 'turn':
      return move(battle, unit, command);
    case 'shoot':
      return shoot(battle, unit, command);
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

/** turn.activate, turn.budget */
export function whyCannotAct(battle: Battle, unit: Unit, speed: Action['speed'] = 'fast'): Refusal | undefined {
  const name = nameOf(battle, unit);
  if (!isFielded(unit)) return refuse(`${name} is not on the field.`);
  if (unit.seat !== battle.seat) return refuse(`It is not the turn of ${name}’s side.`);
  if (unit.turn.actionsLeft === 0) return refuse(`${name} has already acted this turn.`);
  if (battle.active !== null && battle.active !== unit.id) {
    return refuse(`${nameOf(battle, { id: battle.active })} has a Fast action left. Use it, or let it Idle.`);
  }
  if (speed === 'slow' && unit.turn.actionsLeft < ACTIONS_A_TURN) {
    return refuse(`That is a Slow action, and ${name} has only one Fast action left.`);
  }
  return undefined;
}

export type PlannedAction = Action & { unit: Unit };

/** Checks an action without taking it. */
export function planAction(battle: Battle, command: ActionCommand): PlannedAction | Refusal {
  const unit = findUnit(battle, command.unit);
  if (!unit) return refuse('There is no such unit.');
  const action = whyCannotAct(battle, unit) ?? actionFor(battle, unit, command);
  if (isRefusal(action)) return action;
  return whyCannotAct(battle, unit, action.speed) ?? { ...action, unit };
}

function leave(battle: Battle, unit: Unit, actionsLeft: TurnRecord['actionsLeft']): void {
  unit.turn.actionsLeft = actionsLeft;
  battle.active = actionsLeft > 0 ? unit.id : null;
}

/** A unit is activated by its first action, and a Routed one may run instead of taking it. */
export function takeAction(play: Play, { unit, speed, isCharge, take }: PlannedAction): void {
  const activating = unit.turn.actionsLeft === ACTIONS_A_TURN;
  if (activating && !holdsGround(play, unit)) return leave(play.state, unit, 0);
  leave(play.state, unit, speed === 'slow' ? 0 : unit.turn.actionsLeft - 1);
  if (!isCharge || daresToCharge(play, unit)) take(play);
}
