import { range } from '#shared/engine/collections';
import { flightHeight } from '#shared/skirmish/air/heights';
import { altitudeDue } from '#shared/skirmish/air/transition';
import type { AttackPlan } from '#shared/skirmish/attack/attack';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { ask } from '#shared/skirmish/hooks/ask';
import type { Consequence } from '#shared/skirmish/hooks/consequence';
import { isUnder } from '#shared/skirmish/hooks/effects';
import { surfaceHeight } from '#shared/skirmish/movement/levels';
import { driftAfter, type Journey } from '#shared/skirmish/movement/travel';
import type { Placement } from '#shared/skirmish/placing/plan';
import type { Play } from '#shared/skirmish/play';
import { fire } from '#shared/skirmish/shooting/firing';
import { standingField } from '#shared/skirmish/terrain/standing';
import { matchFrom, tableFor } from '#shared/engine/match';
import { hasDone } from '#shared/skirmish/turn/budget';
import { withUnit } from '#shared/skirmish/units';

const ROLLING_SIXES = {
  ...tableFor(matchFrom(null, '')),
  dice: { roll: (count: number) => range(count).map(() => 6) },
};

/** What an action leaves of its own unit: the real rule is run on a copy, with nobody listening. */
export function rehearse(battle: Battle, unit: Unit, take: (play: Play, double: Unit) => void): Unit {
  const double = { ...unit, ammunition: { ...unit.ammunition }, turn: { ...unit.turn } };
  const state = { ...withUnit(battle, double), moraleDue: [], stack: [] };
  take({ ...ROLLING_SIXES, state, emit: () => undefined, call: () => undefined }, double);
  return double;
}

export const havingFired = (battle: Battle, unit: Unit, plans: AttackPlan[]): Unit =>
  rehearse(battle, unit, (play, double) => fire(play, double, plans));

export const fullyReloaded = ({ ammunition }: Unit): Pick<Unit, 'ammunition'> => ({
  ammunition: Object.fromEntries(Object.entries(ammunition).filter(([, state]) => state === 'spent')),
});

/** The unit as one consequence leaves it, if that only changes its state. Undefined for any other. */
export function changedBy(unit: Unit, consequence: Consequence): Unit | undefined {
  if (!('unit' in consequence) || consequence.unit !== unit.id) return undefined;
  if (consequence.type === 'reserve') return { ...unit, status: 'reserve' };
  if (consequence.type === 'end-effect')
    return { ...unit, effects: unit.effects.filter(({ id }) => id !== consequence.id) };
  const lasts = consequence.type === 'effect' && consequence.effect.until === 'ended';
  if (!lasts) return undefined;
  return isUnder(unit, consequence.effect) ? unit : { ...unit, effects: [...unit.effects, consequence.effect] };
}

export const leftBy = (unit: Unit, consequences: Consequence[]): Unit =>
  consequences.reduce((changed, consequence) => changedBy(changed, consequence) ?? changed, unit);

/** As it would be once a change of rules had made it take off or land. */
export function atDueAltitude(battle: Battle, unit: Unit): Unit {
  const altitude = altitudeDue(battle, unit);
  if (altitude === unit.altitude) return unit;
  const y = Math.max(flightHeight(battle, altitude), surfaceHeight(standingField(battle), unit.pose));
  return { ...unit, altitude, pose: { ...unit.pose, y } };
}

/** As its first action would find it. Any later action finds it as it is. */
export function roused(battle: Battle, unit: Unit): Unit {
  if (hasDone(unit, 'activated')) return unit;
  const consequences = ask(battle, unit, 'whenActivated', {}).flatMap(({ value }) => value);
  return leftBy(unit, consequences);
}

/** A unit that fights at the end of its way is stopped by the fight. */
export function havingMoved(battle: Battle, unit: Unit, journey: Journey): Unit {
  const { to, gait, charges } = journey;
  const drift = charges.length > 0 ? null : driftAfter(battle, unit, journey);
  const moved = { ...unit, pose: to, drift, turn: { ...unit.turn, moved: true } };
  if (unit.effects.length === 0) return moved;
  return leftBy(
    moved,
    ask(battle, moved, 'afterMove', { gait, from: unit.pose }).flatMap(({ value }) => value),
  );
}

export const arrived = (unit: Unit, { pose, altitude, drift, inHand }: Placement): Unit => ({
  ...unit,
  pose,
  altitude,
  drift,
  inHand,
  status: 'fielded',
  carrier: null,
});
