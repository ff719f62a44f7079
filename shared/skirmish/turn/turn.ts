import { present } from '../../engine/present';
import { isRefusal, refuse } from '../../engine/refusal';
import { settleFlight } from '../air/transition';
import { callAmbushes } from '../ambush/ambush';
import type { Battle, Effect } from '../battle';
import { isAction } from '../commands';
import { showerDebris } from '../conditions/rolls';
import type { TurnFrame } from '../frames';
import { rechargeSwarms } from '../funnels/swarms';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { settlePilots } from '../morale/checks';
import { giveOrder, legalOrders, planOrder } from '../orders/command';
import { gainCommandPoints } from '../orders/command-points';
import { type BattleState, note, type Play, type Procedure } from '../play';
import { spaceDriftFrame } from '../space/drift';
import { areEnemies, fieldedBy, forceOf, inSpace, isFielded, sheetOf, sideOf } from '../units';
import { dismissConceded, isContested, seatsPlaying, stillToPlay } from '../victory/survival';
import { checkVictory } from '../victory/victory';
import { activate, passOverTheHeld, planAction, takeAction } from './actions';
import { freshTurn, hasDone } from './budget';
import { compulsionOn } from './compulsion';

function endEffects(battle: Battle, moment: Effect['until']): void {
  for (const bearer of [sideOf(battle, battle.seat), ...battle.units.filter(({ seat }) => seat === battle.seat)]) {
    bearer.effects = bearer.effects.filter(({ until }) => until !== moment);
  }
}

function countEnemyTurn(battle: Battle): void {
  for (const unit of battle.units.filter((each) => areEnemies(battle, each, battle))) {
    for (const effect of unit.effects) if (effect.enemyTurns) effect.enemyTurns--;
    unit.effects = unit.effects.filter(({ enemyTurns }) => enemyTurns !== 0);
  }
}

/** r.rash. Says whether there was one to make. */
function forceCharge(play: Play): boolean {
  const battle = play.state;
  const units = fieldedBy(battle, battle.seat);
  for (const unit of units) if (hasDone(unit, 'activated')) unit.turn.actionsLeft = 0;
  battle.active = null;

  const [compulsion] = units.flatMap((unit) => compulsionOn(battle, unit) ?? []);
  const action = compulsion && planAction(battle, compulsion.charge);
  if (!action || isRefusal(action)) return false;
  note(play, action.unit, `must Charge (${compulsion.source}).`);
  takeAction(play, action);
  return true;
}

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

function openTurn({ state: battle, emit }: Play): void {
  for (const unit of battle.units) unit.turn = freshTurn(sheetOf(battle, unit).actions);
  endEffects(battle, 'turn-start');
  emit({ type: 'turn', seat: battle.seat, round: battle.round });
}

/** Says whether the step must look again, once what this has set off is over. */
function settle(play: Play): boolean {
  dismissConceded(play);
  return settlePilots(play) || settleFlight(play);
}

/** One player's turn after another, until somebody wins. */
export const turn: Procedure<TurnFrame> = {
  'new-round'(play) {
    play.state.round++;
    openTurn(play);
    showerDebris(play);
    return 'initial-upkeep';
  },

  'new-turn'(play) {
    openTurn(play);
    return 'initial-upkeep';
  },

  'initial-upkeep'(play) {
    const battle = play.state;
    gainCommandPoints(play, battle.seat);
    for (const unit of fieldedBy(battle, battle.seat)) react(play, ask(battle, unit, 'atUpkeep', {}));
    return 'ambushes';
  },

  ambushes(play) {
    if (settle(play)) return 'ambushes';
    if (isContested(play.state)) callAmbushes(play);
    return 'before-orders';
  },

  'before-orders'(play) {
    if (settle(play)) return 'before-orders';
    if (!isContested(play.state)) return 'final-upkeep';
    return legalOrders(play.state).length > 0 ? 'orders' : 'drift';
  },

  orders: {
    ask: ({ seat }) => ({ kind: 'orders', seat }),
    answer(play, _, command) {
      if (command.type === 'end-orders') return moveOn(play, 'goes on to its units', 'drift');
      if (command.type !== 'order') return refuse('Orders come first. Give one, or go on to your units.');
      const order = planOrder(play.state, command);
      if (isRefusal(order)) return order;
      giveOrder(play, order);
      return 'before-orders';
    },
  },

  drift(play) {
    play.call(inSpace(play.state) ? spaceDriftFrame(play.state) : { kind: 'air-drift', at: 'look' });
    return 'before-action';
  },

  'before-action'(play) {
    const battle = play.state;
    if (settle(play)) return 'before-action';
    if (!isContested(battle)) return 'final-upkeep';
    if (passOverTheHeld(play)) return 'before-action';
    return fieldedBy(battle, battle.seat).some((unit) => unit.turn.actionsLeft > 0) ? 'act' : 'last-actions';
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

  // Ending the turn early does not spare a Routed unit its roll, nor another a Charge that it must make.
  stragglers(play) {
    if (settle(play) || forceCharge(play)) return 'stragglers';
    for (const unit of fieldedBy(play.state, play.state.seat)) {
      if (isFielded(unit) && unit.turn.actionsLeft > 0) activate(play, unit);
      unit.turn.actionsLeft = 0;
    }
    return 'before-action';
  },

  'last-actions'(play) {
    const battle = play.state;
    battle.active = null;
    for (const unit of fieldedBy(battle, battle.seat)) react(play, ask(battle, unit, 'afterAllHaveActed', {}));
    return 'wind-down';
  },

  'wind-down': (play) => (settle(play) ? 'wind-down' : 'final-upkeep'),

  'final-upkeep'(play) {
    const battle = play.state;
    battle.active = null;
    endEffects(battle, 'turn-end');
    countEnemyTurn(battle);
    rechargeSwarms(play);
    battle.result = checkVictory(play);
    if (battle.result) {
      play.emit({ type: 'ended', result: battle.result });
      return 'done';
    }
    const [later] = stillToPlay(battle);
    battle.seat = later ?? present(seatsPlaying(battle)[0], 'a player');
    return later === undefined ? 'new-round' : 'new-turn';
  },
};
