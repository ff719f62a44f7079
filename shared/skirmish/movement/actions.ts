import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { snapPoint } from '../../geometry/measure';
import { crash } from '../air/crash';
import { planFlight, whyCannotPivot } from '../air/flight';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import type { Charge } from '../frames';
import { ask } from '../hooks/ask';
import { react } from '../hooks/reactions';
import { engagementOf } from '../melee/stir';
import type { Action, Play } from '../play';
import { hasInArc } from '../sight/facing';
import { dareToBlock } from '../space/drift-path';
import { isStopped } from '../space/space-rules';
import { nameOf, unitOf } from '../units';
import { type MovePlan, type Pace, planTurn } from './move-plan';
import { planMove } from './plan';
import { travel } from './travel';

/** Makes the move, then settles any fights that it leads to. */
export function advance(play: Play, unit: Unit, plan: MovePlan, piercing: Charge['piercing'] = null): void {
  const flanked = plan.charges.filter((foe) => !hasInArc(play.state, unitOf(play.state, foe), unit.pose));
  const charge = plan.charges.length > 0 ? { unit: unit.id, foes: plan.charges, flanked, piercing } : null;
  unit.turn.moved = true;
  travel(play, unit, plan);
  if (plan.collision) crash(play, unit, plan.collision);
  if (plan.gait !== 'turn') play.call(engagementOf([unit], charge));
  if (plan.gait === 'boost') react(play, ask(play.state, unit, 'afterBoost', {}));
}

/** r.sniper */
export const whyRooted = (battle: Battle, unit: Unit): Refusal | undefined =>
  unit.turn.sniped ? refuse(`${nameOf(battle, unit)} has sniped, so it cannot move or turn this turn.`) : undefined;

type MoveCommand = CommandOf<Pace | 'turn'>;

export function planMoveCommand(battle: Battle, unit: Unit, command: MoveCommand): MovePlan | Refusal {
  if (command.type === 'turn') return whyCannotPivot(battle, unit) ?? planTurn(unit, command.facing);
  const turnsLate = command.type === 'move' && command.facing !== undefined;
  if (!turnsLate) return planMove(battle, unit, command.type, command.to);
  if (unit.altitude === null) return refuse('Only an aircraft turns at the end of a Move.');
  return planFlight(battle, unit, command.type, snapPoint(command.to), command.facing);
}

export function move(battle: Battle, unit: Unit, command: MoveCommand): Action | Refusal {
  const plan = whyRooted(battle, unit) ?? planMoveCommand(battle, unit, command);
  if (isRefusal(plan)) return plan;
  const dare = dareToBlock(battle, unit, plan);
  if (isRefusal(dare)) return dare;

  // space.stop
  const isFree = command.type === 'turn' && isStopped(battle, unit);
  const speed = command.type === 'boost' || command.type === 'flank' ? 'slow' : 'fast';
  return {
    speed: isFree ? 'free' : speed,
    isCharge: plan.charges.length > 0,
    dare,
    take: (play) => advance(play, unit, plan),
  };
}
