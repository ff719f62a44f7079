import { unique } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import type { Battle, Departure } from '../battle';
import { removeFromField } from '../damage/departure';
import type { Play } from '../play';
import { teamOf } from '../teams';
import { typeOf } from '../types/all';
import { forceOf, isFielded, isInPlay, sideOf } from '../units';

export const seatsPlaying = (battle: Battle): Seat[] =>
  battle.turnOrder.filter((seat) => sideOf(battle, seat).standing === 'playing');

/** Those whose turn in this round is yet to come. */
export const stillToPlay = (battle: Battle): Seat[] =>
  seatsPlaying(battle).filter((seat) => battle.turnOrder.indexOf(seat) > battle.turnOrder.indexOf(battle.seat));

/** r.wipe: reserves keep a player in the game only until they have had a turn. */
function isStanding(battle: Battle, seat: Seat): boolean {
  const units = battle.units.filter((unit) => unit.seat === seat && typeOf(battle, unit).crewed);
  const awaitsTurn = battle.round <= 1 && stillToPlay(battle).includes(seat);
  return units.some((unit) => isFielded(unit) || (awaitsTurn && isInPlay(unit)));
}

export const teamsAmong = (battle: Battle, seats: Seat[]): number[] =>
  unique(seats.map((seat) => teamOf(battle, seat)));

/** At least two teams are still in the fight. A player with reserves has until Final Upkeep to bring them on. */
export function isContested(battle: Battle): boolean {
  const hasUnits = (seat: Seat) =>
    battle.units.some((unit) => unit.seat === seat && isInPlay(unit) && typeOf(battle, unit).crewed);
  return teamsAmong(battle, seatsPlaying(battle).filter(hasUnits)).length > 1;
}

function clearAway(play: Play, seat: Seat, status: Departure): void {
  for (const unit of play.state.units) if (unit.seat === seat && isInPlay(unit)) removeFromField(play, unit, status);
}

export function knockOutTheFallen(play: Play): void {
  const battle = play.state;
  for (const seat of seatsPlaying(battle).filter((each) => !isStanding(battle, each))) {
    sideOf(battle, seat).standing = 'out';
    clearAway(play, seat, 'withdrawn');
    if (battle.sides.length > 2)
      play.emit({ type: 'note', seat, text: `${forceOf(battle, seat).name} is out of the battle.` });
  }
}

/** The units of a player who has conceded leave between actions, and count as lost. */
export function dismissConceded(play: Play): void {
  play.state.sides.forEach(({ standing }, seat) => standing === 'conceded' && clearAway(play, seat, 'fled'));
}
