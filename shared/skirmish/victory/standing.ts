import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { distance, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { distanceAtScale } from '../scale';
import type { Terms } from '../terms';
import { bodyOf, fieldedBy, sheetOf } from '../units';
import { quarterAt, QUARTERS } from './quarters';

export const objectiveRadius = (terms: Terms): number => distanceAtScale(terms, 10);

/** Each side's points among the units that pass a test. */
export const pointsOnField = (battle: Battle, counts: (unit: Unit) => boolean = () => true): number[] =>
  battle.sides.map((_, seat) =>
    sum(
      fieldedBy(battle, seat)
        .filter(counts)
        .map((unit) => sheetOf(battle, unit).points),
    ),
  );

/** The seat that has more than every other, if there is one. */
export function soleLeader(scores: number[]): Seat | null {
  const best = Math.max(...scores);
  return scores.filter((score) => score === best).length === 1 ? scores.indexOf(best) : null;
}

/** r.objective */
export function objectiveHolder(battle: Battle): Seat | null {
  const { terms } = battle;
  const holds = (unit: Unit) =>
    unit.morale !== 'routed' &&
    within(distance(unit.pose, terms.objective) - bodyOf(battle, unit).radius, objectiveRadius(terms));
  return soleLeader(pointsOnField(battle, holds));
}

/** r.territory */
export function quartersLed(battle: Battle): number[] {
  const leaders = QUARTERS.map((quarter) =>
    soleLeader(pointsOnField(battle, ({ pose }) => quarterAt(battle.terms.field, pose) === quarter)),
  );
  return battle.sides.map((_, seat) => leaders.filter((leader) => leader === seat).length);
}
