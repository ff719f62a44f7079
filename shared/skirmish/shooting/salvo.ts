import { unique } from '../../engine/collections';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { AttackPlan } from '../attack/attack';
import type { Battle, Unit } from '../battle';
import type { CommandOf } from '../commands';
import { ask } from '../hooks/ask';
import { spend, unspent } from '../hooks/uses';
import { type Action, note } from '../play';
import { nameOf } from '../units';
import { shootingFrame } from './firing';
import { planShooting } from './shoot';

/** r.full-burst: the plans of each weapon, in the order of fire. */
function planSalvo(battle: Battle, unit: Unit, { shots }: CommandOf<'salvo'>): AttackPlan[][] | Refusal {
  if (unique(shots.map(({ weapon }) => weapon)).length < shots.length) return refuse('Name each weapon once.');
  return allOrRefusal(
    shots.map(({ weapon, target }) =>
      planShooting(battle, unit, { type: 'shoot', unit: unit.id, weapon, targets: [{ unit: target }] }),
    ),
  );
}

export function salvo(battle: Battle, unit: Unit, command: CommandOf<'salvo'>): Action | Refusal {
  const [rule] = ask(battle, unit, 'firesSalvo', {});
  if (!rule) return refuse(`${nameOf(battle, unit)} fires one weapon at a time.`);
  const { source, value: use } = rule;
  if (!unspent(unit, use)) return refuse(`${source}: used up for this ${use.per}.`);
  const plans = planSalvo(battle, unit, command);
  if (isRefusal(plans)) return plans;
  return {
    speed: 'slow',
    take(play) {
      spend(unit, use);
      note(play, unit, `uses ${source}.`);
      play.call(shootingFrame(play.state, unit, plans));
    },
  };
}
