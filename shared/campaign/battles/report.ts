import type { Result } from '../../engine/game';
import { present } from '../../engine/present';
import type { Unit } from '../../skirmish/battle';
import { featsOf, type Fought, isPilotLost } from '../../skirmish/characters/experience';
import { HIGHEST_TRACK, LOWEST_TRACK } from '../../skirmish/morale/tracks';
import { forceOf, isInPlay, sheetOf, unitOf } from '../../skirmish/units';
import type { Outcome, Report } from '../commands';
import { scarsOf } from '../sheets';
import type { War } from '../war';
import { clashOf, type Combatant, combatantsOf } from './forces';

/** A pilot who ejected lives or dies with the escape craft. */
function seatOfPilot({ events, last }: Fought, unit: Unit, place: number): Unit {
  const isCraft = (other: Unit) => sheetOf(last, other).parent === place && sheetOf(last, other).type !== 'swarm';
  const wasLaunched = ({ id }: Unit) => events.some((event) => event.type === 'placed' && event.unit === id);
  return last.units.find((other) => other.seat === unit.seat && isCraft(other) && wasLaunched(other)) ?? unit;
}

function outcomeOf(
  fought: Fought,
  { unit: machine, crew }: Combatant,
  unit: Unit,
  place: number,
  hasYielded: boolean,
): Outcome {
  const [flier, { tookTheField, kills }] = [seatOfPilot(fought, unit, place), featsOf(fought, unit)];
  // A battle may start a pilot's Mind lower, which must not add up from one to the next.
  const mind = Math.min(HIGHEST_TRACK, crew.pilot.mind + flier.mind.now - flier.mind.start);
  const left = unit.status === 'destroyed' || unit.status === 'withdrawn' ? unit.status : 'routed';
  const fate = isInPlay(unit) && !hasYielded ? 'standing' : left;
  return {
    unit: machine.id,
    // A concession may come between a killing blow and the unit's removal.
    fate: unit.integrity > 0 ? fate : 'destroyed',
    integrity: Math.max(0, unit.integrity),
    limbs: unit.limbs,
    wounds: unit.wounds,
    health: flier.health.now,
    mind: isPilotLost(flier) ? flier.mind.now : Math.max(LOWEST_TRACK, mind),
    morale: flier.morale,
    killed: flier.pilotDead,
    tookTheField,
    kills: kills.map(({ name, rank }) => ({ name, ...(rank && { rank }) })),
  };
}

/**
 * What a finished table has to tell its campaign. `settlement` is the match's, if the players ended it themselves.
 * The units of a side that conceded count as routed.
 */
export function reportOf(war: War, fought: Fought, settlement: Result | null): Report {
  const [{ number, forces }, { last }] = [clashOf(war), fought];
  const [{ winners }, wasSettled] = [
    present(settlement ?? last.result, 'the result of the battle'),
    settlement !== null,
  ];
  const outcomes = forces.flatMap((force, seat) => {
    const hasYielded =
      last.sides[seat]?.standing === 'conceded' || (wasSettled && winners.length > 0 && !winners.includes(seat));
    return combatantsOf(war, force).map((combatant, place) => {
      const unit = unitOf(last, present(forceOf(last, seat).units[place], 'a unit of the battle'));
      return outcomeOf(fought, combatant, unit, place, hasYielded);
    });
  });
  return { battle: number, winner: forces[winners[0] ?? -1]?.seat ?? null, outcomes };
}

/** A drawn battle in which nothing happened, for players to fill in. */
export const blankReport = (war: War): Report => ({
  battle: clashOf(war).number,
  winner: null,
  outcomes: clashOf(war).forces.flatMap((force) =>
    combatantsOf(war, force).map(({ team, unit, crew: { pilot } }): Outcome => ({
      unit: unit.id,
      fate: 'standing',
      ...scarsOf(war, team, unit),
      ...{ health: pilot.health, mind: pilot.mind, killed: false, tookTheField: true, kills: [] },
    })),
  ),
});
