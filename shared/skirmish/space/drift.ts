import { mishap } from '../attack/mishap';
import type { Battle, Unit } from '../battle';
import type { SpaceDriftFrame } from '../frames';
import { react } from '../hooks/reactions';
import { engagementOf } from '../melee/stir';
import { entersAtmosphere, travel } from '../movement/travel';
import { type BattleState, type Choice, note, type Play, type Procedure } from '../play';
import { isIndestructible } from '../terrain/structures';
import { hasDone, record } from '../turn/budget';
import { typeOf } from '../types/all';
import { fieldedBy, findUnit, isFielded, nameOf, unitOf } from '../units';
import { comingDrift, type SpaceDrift } from './drift-path';
import { isRiding, letGo } from './space-rules';

/** space.collision, r.space-collision */
function collide(play: Play, unit: Unit, into: string): void {
  const battle = play.state;
  const other = unitOf(battle, into);
  unit.drift = other.drift = null;
  const hits = isIndestructible(battle.terms, into)
    ? [mishap('collision', other, unit, unit.integrity)]
    : [mishap('collision', other, unit, other.integrity), mishap('collision', unit, other, unit.integrity)];
  react(play, [{ source: 'Collision', value: hits }]);
}

function drift(play: Play, unit: Unit, plan: SpaceDrift, avoiding: boolean): 'next-drift' {
  const skims = entersAtmosphere(play.state, unit, plan.to);
  record(unit, 'drifted');
  travel(play, unit, plan);

  if (avoiding) {
    record(unit, 'avoided');
    unit.turn.actionsLeft = Math.max(0, unit.turn.actionsLeft - 1);
    note(play, unit, 'stops short of a collision, and gives up a Fast action.');
  }
  if (!skims && isFielded(unit)) {
    if (avoiding || plan.atEdge) unit.drift = null;
    else if (plan.collision) collide(play, unit, plan.collision);
  }
  play.call(engagementOf([unit]));
  return 'next-drift';
}

/** On its own, or with the unit that it holds. */
function hasYetToDrift(battle: Battle, unit: Unit | undefined): boolean {
  const leader = findUnit(battle, unit?.carrier) ?? unit;
  return leader?.seat === battle.seat && leader.drift !== null && !hasDone(leader, 'drifted');
}

/** A unit with a clear path goes first, so that friends in formation do not run into one another. */
export function nextToDrift(battle: Battle): { unit: Unit; plan: SpaceDrift } | undefined {
  let blocked;
  for (const unit of fieldedBy(battle, battle.seat)) {
    const plan = hasDone(unit, 'drifted') ? null : comingDrift(battle, unit);
    if (plan && !plan.collision) return { unit, plan };
    // Of those with something in the way, one that waits on a friend goes last: the friend may yet move.
    const waits = plan && hasYetToDrift(battle, findUnit(battle, plan.collision));
    if (plan && (!blocked || !waits)) blocked = { unit, plan };
  }
  return blocked;
}

/** space.avoid */
function offerDrift(state: BattleState): Choice<SpaceDriftFrame> {
  const next = nextToDrift(state);
  const { seat } = state;
  if (!next)
    return {
      seat,
      question: 'All have Drifted.',
      routine: true,
      options: [{ id: 'done', label: 'Go on', take: () => 'done' }],
    };

  const { unit, plan } = next;
  const hits = plan.collision && !entersAtmosphere(state, unit, plan.to) ? unitOf(state, plan.collision) : undefined;
  const risk = hits && (isIndestructible(state.terms, hits.id) ? unit : hits).integrity;
  const avoid = {
    id: 'avoid',
    label: 'Stop short',
    detail: 'It gives up one Fast action, and can take no Slow one.',
    take: (play: Play) => drift(play, unit, plan, true),
  };
  const collision = {
    id: 'collide',
    label: 'Collide',
    detail: `It defends against one hit of ${risk} damage.`,
    take: (play: Play) => drift(play, unit, plan, false),
  };
  return {
    seat,
    question: `${nameOf(state, unit)} is about to Drift into ${hits ? nameOf(state, hits) : 'nothing'}.`,
    routine: false,
    options: hits && typeOf(state, unit).isSuit ? [avoid, collision] : [collision],
  };
}

/** space.grabbed */
function offerToLetGo(state: BattleState, frame: SpaceDriftFrame): Choice<SpaceDriftFrame> {
  const rider = findUnit(state, frame.riders[0]);
  const carrier = rider && isRiding(rider) ? findUnit(state, rider.carrier) : undefined;
  const holdOn = () => (frame.riders.shift() ? 'hold-on' : 'next-drift');
  const leave = (unit: Unit) => (play: Play) => {
    note(play, unit, 'lets go.');
    letGo(state, unit);
    return holdOn();
  };
  return {
    seat: state.seat,
    question:
      rider && carrier
        ? `Does ${nameOf(state, rider)} keep hold of ${nameOf(state, carrier)}?`
        : 'Nobody is holding on.',
    routine: false,
    options: [
      { id: 'hold-on', label: 'Hold on', take: holdOn },
      ...(rider && carrier ? [{ id: 'let-go', label: 'Let go', take: leave(rider) }] : []),
    ],
  };
}

export const spaceDrift: Procedure<SpaceDriftFrame> = {
  'hold-on': { offer: offerToLetGo },
  'next-drift': { offer: offerDrift },
};

export const spaceDriftFrame = (battle: Battle): SpaceDriftFrame => ({
  kind: 'space-drift',
  at: 'hold-on',
  riders: fieldedBy(battle, battle.seat)
    .filter(isRiding)
    .map(({ id }) => id),
});
