import type { TurnRecord } from '../battle';

export const ACTIONS_A_TURN = 2;

export const freshTurn = (): TurnRecord => ({
  actionsLeft: ACTIONS_A_TURN,
  moved: false,
  sniped: false,
  checkedForCritical: false,
  orders: [],
  deeds: [],
});
