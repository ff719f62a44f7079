import { sum } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { luckOf, type Luck } from '../../engine/luck';
import { present } from '../../engine/present';
import type { Fought } from '../characters/experience';
import { isLost } from '../damage/departure';
import type { BattleEvent, RollEvent } from '../events';
import type { UnitId } from '../terms';
import { areEnemies, findUnit } from '../units';
import { pointsOnField } from '../victory/standing';
import type { Replay } from './replay';

/** A unit destroyed or driven from the field. */
export interface Loss {
  step: number;
  round: number;
  unit: UnitId;
  status: 'destroyed' | 'fled';
  /** Null if no attack did it. */
  by: UnitId | null;
  /** The players took it off the table, not the rules. */
  agreed: boolean;
  /** It left because its side gave up. */
  conceded: boolean;
}

/** Every event that was not taken back, with the step that it belongs to. */
function standingEvents({ record, voided }: Replay): { event: BattleEvent; step: number }[] {
  return record.steps
    .flatMap(({ events }, step) => events.map((event) => ({ event, step })))
    .filter((_, place) => !voided.has(place));
}

export function lossesIn(replay: Replay): Loss[] {
  const losses: Loss[] = [];
  for (const { event, step } of standingEvents(replay)) {
    const agreed = !!replay.record.steps[step]?.events.some(({ type }) => type === 'amended');
    if (event.type === 'removed' && event.status !== 'withdrawn') {
      const round = replay.moments[step - 1]?.view.round ?? 0;
      const after = replay.moments[step]?.view;
      const side = after?.sides[findUnit(after, event.unit)?.seat ?? -1];
      const conceded = event.status === 'fled' && side?.standing === 'conceded';
      losses.push({ step, round, unit: event.unit, status: event.status, by: event.by ?? null, agreed, conceded });
    }
    // A unit that the players put back was never lost, unlike one that an Order replaces.
    const before = event.type === 'placed' && agreed && replay.moments[step - 1];
    const returned = before && before.view.units.find((unit) => unit.id === event.unit && isLost(unit));
    const place = returned ? losses.findLastIndex(({ unit }) => unit === returned.id) : -1;
    if (place >= 0) losses.splice(place, 1);
  }
  return losses;
}

export interface UnitTally {
  unit: UnitId;
  seat: Seat;
  /** To enemies: splash that catches a friend is no credit. */
  dealt: number;
  taken: number;
  kills: number;
}

const integrityLost = ({ change, overkill = 0 }: { change: number; overkill?: number }) => -change - overkill;

export function talliesIn(replay: Replay): UnitTally[] {
  const battle = replay.moments[0]?.view;
  const events = standingEvents(replay).map(({ event }) => event);
  const harm = events.filter((event) => event.type === 'integrity').filter(({ change }) => change < 0);
  const losses = lossesIn(replay);
  return (battle?.units ?? []).map(({ id, seat }) => {
    const isCredit = ({ unit, by }: { unit: UnitId; by?: UnitId | null }) =>
      by === id && battle && areEnemies(battle, { seat }, findUnit(battle, unit) ?? { seat });
    return {
      unit: id,
      seat,
      dealt: sum(harm.filter(isCredit).map(integrityLost)),
      taken: sum(harm.filter(({ unit }) => unit === id).map(integrityLost)),
      kills: losses.filter(isCredit).length,
    };
  });
}

export const foughtIn = (replay: Replay): Fought => ({
  first: present(replay.moments[0], 'a moment').view,
  events: standingEvents(replay).map(({ event }) => event),
  last: present(replay.moments.at(-1), 'a moment').view,
});

/** Each team's points on the field as each turn opens, and at the last moment. */
export function pointsOverTime(replay: Replay): { round: number; points: number[] }[] {
  const { moments } = replay;
  const openings = standingEvents(replay).flatMap(({ event, step }) => (event.type === 'turn' ? step : []));
  const first = moments[0]?.view.round ? [0] : [];
  return [...first, ...openings, moments.length - 1].flatMap((step) => {
    const view = moments[step]?.view;
    return view?.round ? { round: view.round, points: pointsOnField(view) } : [];
  });
}

/** Every take-back and overruling, so that no result looks cleaner than it was. */
export const interventionsIn = ({ record }: Replay): { event: BattleEvent; step: number }[] =>
  record.steps.flatMap(({ events }, step) =>
    events.filter(({ type }) => type === 'taken-back' || type === 'amended').map((event) => ({ event, step })),
  );

const KINDS_OF_ROLL = ['Attack', 'Defence', 'Morale and other'] as const;

/** Dice that were taken back still count, since they were rolled. */
export function luckIn({ log }: Replay, seat: Seat): { kind: string; luck: Luck }[] {
  let attacker: UnitId | undefined;
  const rolls: { kind: (typeof KINDS_OF_ROLL)[number]; roll: RollEvent }[] = [];
  for (const event of log) {
    if (event.type === 'attack') attacker = event.plan.attacker;
    if (event.type !== 'roll' || event.seat !== seat) continue;
    const role = event.unit === attacker ? 'Attack' : 'Defence';
    rolls.push({ kind: event.inAttack ? role : 'Morale and other', roll: event });
  }
  const luckAmong = (some: typeof rolls) => luckOf(some.map(({ roll }) => roll));
  return [
    ...KINDS_OF_ROLL.map((kind) => ({ kind, luck: luckAmong(rolls.filter((each) => each.kind === kind)) })),
    { kind: 'All', luck: luckAmong(rolls) },
  ];
}
