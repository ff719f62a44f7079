import { unique } from '../../engine/collections';
import type { Deed, TurnRecord, Unit } from '../battle';

export const ACTIONS_A_TURN = 2;

export const SLOW = 2;

export const hasDone = ({ turn }: Unit, deed: Deed): boolean => turn.deeds.includes(deed);

export function record(unit: Unit, deed: Deed): void {
  unit.turn.deeds = unique([...unit.turn.deeds, deed]);
}

export const freshTurn = (actions = ACTIONS_A_TURN): TurnRecord => ({
  actionsLeft: actions,
  moved: false,
  sniped: false,
  checkedForCritical: false,
  orders: [],
  deeds: [],
  used: [],
});
