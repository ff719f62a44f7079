import type { Seat } from '../../engine/game';
import type { Battle, Side, Unit } from '../battle';
import { signed } from '../figures';
import { anySays, ask, totalOf } from '../hooks/ask';
import type { Sourced } from '../hooks/rule';
import type { Play } from '../play';
import { fieldedBy, nameOf, sheetOf, sideOf } from '../units';

/** The Commanders who can still command: on the field and not Routed. */
export const commandersOf = (battle: Battle, seat: Seat): Unit[] =>
  fieldedBy(battle, seat).filter((unit) => sheetOf(battle, unit).commander && unit.morale !== 'routed');

export const leadersOf = (battle: Battle, seat: Seat): Unit[] =>
  fieldedBy(battle, seat).filter(
    (unit) =>
      unit.morale !== 'routed' && sheetOf(battle, unit).group !== null && anySays(battle, unit, 'leadsGroup', {}),
  );

export const incomeFrom = (battle: Battle, commander: Unit) => [
  { source: nameOf(battle, commander), value: 1 },
  ...ask(battle, commander, 'extraCommandPoints', {}),
];

/** r.group-orders: a player's own Command Points, or those of one platoon or squadron. */
export const pointsIn = ({ commandPoints, groupPoints }: Side, group?: string): number =>
  group === undefined ? commandPoints : (groupPoints.find((pool) => pool.group === group)?.points ?? 0);

export function changePoints(side: Side, change: number, group?: string): { total: number; group?: string } {
  const total = pointsIn(side, group) + change;
  if (group === undefined) side.commandPoints = total;
  else
    side.groupPoints = [...side.groupPoints.filter((pool) => pool.group !== group), { group, points: total }].toSorted(
      (a, b) => (a.group < b.group ? -1 : 1),
    );
  return { total, ...(group !== undefined && { group }) };
}

/** order.generate */
export function gainCommandPoints(play: Play, seat: Seat): void {
  const battle = play.state;
  const gain = (income: Sourced<number>[], group?: string) => {
    if (income.length === 0) return;
    const [gained, reasons] = [totalOf(income), income.map(({ source, value }) => `${signed(value)} ${source}`)];
    play.emit({ type: 'command-points', seat, gained, reasons, ...changePoints(sideOf(battle, seat), gained, group) });
  };
  gain(commandersOf(battle, seat).flatMap((commander) => incomeFrom(battle, commander)));
  for (const leader of leadersOf(battle, seat))
    gain(incomeFrom(battle, leader), sheetOf(battle, leader).group ?? undefined);
}
