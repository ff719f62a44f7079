import { isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import type { Charge } from '../frames';
import type { Action, Play } from '../play';
import { inArc } from '../sight/arc';
import { nameOf, unitOf } from '../units';
import { planMove, planTurn, type MovePlan } from './plan';
import { travel } from './travel';

/** Makes the move, then settles any fights that it leads to. */
export function advance(play: Play, unit: Unit, plan: MovePlan, piercing: Charge['piercing'] = null): void {
  const flanked = plan.charges.filter((foe) => !inArc(unitOf(play.state, foe).pose, unit.pose));
  const charge = plan.charges.length > 0 ? { unit: unit.id, foes: plan.charges, flanked, piercing } : null;
  unit.turn.moved = true;
  travel(play, unit, plan);
  if (plan.gait !== 'turn') play.call({ kind: 'engagement', at: 'look', stirred: [unit.id], resolved: [], charge });
}

/** r.sniper */
export const whyRooted = (battle: Battle, unit: Unit): Refusal | undefined =>
  unit.turn.sniped ? refuse(`${nameOf(battle, unit)} has sniped, so it cannot move or turn this turn.`) : undefined;

export function move(battle: Battle, unit: Unit, command: CommandOf<'move' | 'boost' | 'turn'>): Action | Refusal {
  const plan =
    whyRooted(battle, unit) ??
    (command.type === 'turn' ? planTurn(unit, command.facing) : planMove(battle, unit, command.type, command.to));
  if (isRefusal(plan)) return plan;
  return {
    speed: command.type === 'boost' ? 'slow' : 'fast',
    isCharge: plan.charges.length > 0,
    take: (play) => advance(play, unit, plan),
  };
}
