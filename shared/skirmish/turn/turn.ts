import { isRefusal, refuse } from '../../engine/refusal';
import type { Battle, Effect } from '../battle';
import type { ActionCommand, Command } from '../commands';
import type { TurnFrame } from '../frames';
import { settlePilots } from '../morale/checks';
import { holdsGround } from '../morale/nerve';
import { gainCommandPoints, giveOrder, legalOrders, planOrder } from '../orders/command';
import type { BattleState, Play, Procedure } from '../play';
import { fieldedBy, forceOf, sideOf } from '../units';
import { checkVictory, seatsStanding } from '../victory/victory';
import { planAction, takeAction } from './actions';
import { ACTIONS_A_TURN, freshTurn } from './budget';

function endEffects(battle: Battle, moment: Effect['until']): void {
  for (const bearer of [sideOf(battle, battle.seat), ...fieldedBy(battle, battle.seat)]) {
    bearer.effects = bearer.effects.filter(({ until }) => until !== moment);
  }
}

const isAction = (command: Command): command is ActionCommand =>
  'unit' in command && command.type !== 'order' && command.type !== 'deploy';

/** Even a decision to do nothing more is logged, so that taking it back strikes something out. */
function moveOn(play: Play, deed: string, next: TurnFrame['at']): TurnFrame['at'] {
  const { seat } = play.state;
  play.emit({ type: 'note', seat, text: `${forceOf(play.state, seat).name} ${deed}.` });
  return next;
}

/** After a change from outside the rules, the turn looks again at who can still give Orders or act. */
export function reconsiderTurn({ stack }: BattleState): void {
  const frame = stack.at(-1);
  if (frame?.kind === 'turn') frame.at = frame.at === 'orders' ? 'before-orders' : 'before-action';
}

/** One player's turn after another, until somebody wins. */
export const turn: Procedure<TurnFrame> = {
  'initial-upkeep'(play) {
    const battle = play.state;
    if (battle.seat === battle.turnOrder[0]) battle.round++;
    for (const unit of battle.units) unit.turn = freshTurn();
    endEffects(battle, 'turn-start');
    play.emit({ type: 'turn', seat: battle.seat, round: battle.round });
    gainCommandPoints(play, battle.seat);
    return 'before-orders';
  },

  'before-orders'(play) {
    settlePilots(play);
    return seatsStanding(play.state).length > 1 && legalOrders(play.state).length > 0 ? 'orders' : 'before-action';
  },

  orders: {
    ask: ({ seat }) => ({ kind: 'orders', seat }),
    answer(play, _, command) {
      if (command.type === 'end-orders') return moveOn(play, 'goes on to its units', 'before-action');
      if (command.type !== 'order') return refuse('Orders come first. Give one, or go on to your units.');
      const order = planOrder(play.state, command);
      if (isRefusal(order)) return order;
      giveOrder(play, order);
      return 'before-orders';
    },
  },

  'before-action'(play) {
    const battle = play.state;
    settlePilots(play);
    if (seatsStanding(battle).length < 2) return 'final-upkeep';
    return fieldedBy(battle, battle.seat).some((unit) => unit.turn.actionsLeft > 0) ? 'act' : 'final-upkeep';
  },

  act: {
    ask: ({ seat }) => ({ kind: 'act', seat }),
    answer(play, _, command) {
      if (command.type === 'end-turn') return moveOn(play, 'ends its turn', 'stragglers');
      if (command.type === 'order') return refuse('Orders are given in Initial Upkeep, before any unit acts.');
      const action = isAction(command) ? planAction(play.state, command) : refuse('Act with a unit, or end the turn.');
      if (isRefusal(action)) return action;
      takeAction(play, action);
      return 'before-action';
    },
  },

  // Ending the turn early does not spare a Routed unit its roll.
  stragglers(play) {
    for (const unit of fieldedBy(play.state, play.state.seat)) {
      if (unit.turn.actionsLeft === ACTIONS_A_TURN) holdsGround(play, unit);
      unit.turn.actionsLeft = 0;
    }
    return 'before-action';
  },

  'final-upkeep'(play) {
    const battle = play.state;
    battle.active = null;
    endEffects(battle, 'turn-end');
    battle.result = checkVictory(play);
    if (battle.result) {
      play.emit({ type: 'ended', result: battle.result });
      return 'done';
    }
    const { turnOrder, seat } = battle;
    battle.seat = turnOrder[(turnOrder.indexOf(seat) + 1) % turnOrder.length] ?? seat;
    return 'initial-upkeep';
  },
};
