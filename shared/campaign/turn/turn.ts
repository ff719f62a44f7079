import { present } from '../../engine/present';
import { isRefusal } from '../../engine/refusal';
import { planOrder } from '../orders/orders';
import { type Play, type Procedure, tell, type TurnFrame } from '../play';
import { sideName, sideOf, teamsOf } from '../war';
import { checkExhaustion, rollEvent } from './fortune';
import { finish, holdsEveryKey, knockOutTheBeaten, seatsPlaying } from './victory';

export const ACTIONS_A_TURN = 3;

/** There is no income, so a map that stays empty while everyone has a turn will stay so. */
function hasBurntOut({ state }: Play): boolean {
  state.emptyTurns = state.teams.length === 0 ? state.emptyTurns + 1 : 0;
  return state.emptyTurns > seatsPlaying(state).length;
}

/** campaign.turn */
export const turn: Procedure<TurnFrame> = {
  begin(play) {
    const war = play.state;
    const [{ seat }, side] = [war, sideOf(war, war.seat)];
    if (side.standing !== 'playing') return 'end';
    if (side.turns++ > 0 && holdsEveryKey(war, seat)) {
      finish(play, { winners: [seat], reason: `${sideName(war, seat)} holds every key Base.`, stalemate: false });
      return 'done';
    }
    if (hasBurntOut(play)) {
      finish(play, { winners: [], reason: 'No side has a Team left.', stalemate: true });
      return 'done';
    }
    tell(play, 'turn', seat, `Round ${war.round}: the turn of ${sideName(war, seat)}.`);
    war.actionsLeft = ACTIONS_A_TURN;
    if (side.warEffort === 0) checkExhaustion(play, teamsOf(war, seat));
    for (const team of teamsOf(war, seat)) rollEvent(play, team);
    return 'check';
  },

  check(play) {
    knockOutTheBeaten(play);
    return sideOf(play.state, play.state.seat).standing === 'playing' ? 'orders' : 'end';
  },

  orders: {
    ask: ({ seat }) => ({ kind: 'orders', seat }),
    answer(play, _, command) {
      const { seat } = play.state;
      if (command.type === 'end-turn') {
        tell(play, 'note', seat, `${sideName(play.state, seat)} ends its turn.`);
        return 'end';
      }
      const plan = planOrder(play.state, command);
      if (isRefusal(plan)) return plan;
      plan(play);
      return 'check';
    },
  },

  end(play) {
    const war = play.state;
    knockOutTheBeaten(play);
    for (const team of war.teams) team.marks = [];
    war.captured = [];
    const next = (war.turnOrder.indexOf(war.seat) + 1) % war.turnOrder.length;
    if (next === 0) war.round++;
    war.seat = present(war.turnOrder[next], 'the next side');
    return 'begin';
  },
};
