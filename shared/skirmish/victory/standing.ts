import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { distance, type Point, within } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { distanceAtScale } from '../scale';
import { teamsOf } from '../teams';
import type { Terms } from '../terms';
import { bodyOf, fieldedBy, sheetOf } from '../units';
import { quarterAt, QUARTERS } from './quarters';

export const OBJECTIVE_RADIUS = 10;

export const objectiveRadius = (terms: Terms): number => distanceAtScale(terms, OBJECTIVE_RADIUS);

/** r.objective: any part of a base counts. */
export const isOnObjective = (terms: Terms, at: Point, radius: number): boolean =>
  within(distance(at, terms.objective) - radius, objectiveRadius(terms));

/** Each team's total of a figure that its players have. */
export const byTeam = (battle: Battle, figureOf: (seat: Seat) => number): number[] =>
  teamsOf(battle.terms).map((seats) => sum(seats.map(figureOf)));

/** Each team's points among the units that pass a test. */
export const pointsOnField = (battle: Battle, counts: (unit: Unit) => boolean = () => true): number[] =>
  byTeam(battle, (seat) =>
    sum(
      fieldedBy(battle, seat)
        .filter(counts)
        .map((unit) => sheetOf(battle, unit).points),
    ),
  );

/** The team that has more than every other, if there is one. */
export function soleLeader(scores: number[]): number | null {
  const best = Math.max(...scores);
  return scores.filter((score) => score === best).length === 1 ? scores.indexOf(best) : null;
}

/** r.objective: the team that holds it. */
export function objectiveHolder(battle: Battle): number | null {
  const { terms } = battle;
  const holds = (unit: Unit) =>
    unit.morale !== 'routed' &&
    unit.altitude !== 'high' &&
    isOnObjective(terms, unit.pose, bodyOf(battle, unit).radius);
  return soleLeader(pointsOnField(battle, holds));
}

/** r.territory */
export function quartersLed(battle: Battle): number[] {
  const leaders = QUARTERS.map((quarter) =>
    soleLeader(pointsOnField(battle, ({ pose }) => quarterAt(battle.terms.field, pose) === quarter)),
  );
  return teamsOf(battle.terms).map((_, team) => leaders.filter((leader) => leader === team).length);
}
