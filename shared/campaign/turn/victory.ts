import type { Result, Seat } from '../../engine/game';
import { type Play, tell } from '../play';
import { sideName, sideOf, teamsOf, type War } from '../war';

export const seatsPlaying = ({ sides }: War): Seat[] =>
  sides.flatMap(({ standing }, seat) => (standing === 'playing' ? seat : []));

export const keyBasesOf = ({ terms, owners }: War, seat: Seat): number =>
  terms.map.bases.filter(({ key }, base) => key && owners[base] === seat).length;

export const holdsEveryKey = (war: War, seat: Seat): boolean =>
  keyBasesOf(war, seat) === war.terms.map.bases.filter(({ key }) => key).length;

export function finish(play: Play, result: Result): void {
  play.state.result = result;
  play.emit({ type: 'ended', result });
}

/** r.campaign-win. A side that has conceded leaves the map between actions, and its Bases fall to nobody. */
export function knockOutTheBeaten(play: Play): void {
  const war = play.state;
  war.sides.forEach(({ standing }, seat) => {
    const isBeaten = teamsOf(war, seat).length === 0 && !war.owners.includes(seat);
    if (standing === 'out' || (standing === 'playing' && !isBeaten)) return;
    war.teams = war.teams.filter((team) => team.seat !== seat);
    war.owners = war.owners.map((owner) => (owner === seat ? null : owner));
    sideOf(war, seat).standing = 'out';
    tell(play, 'loss', seat, `${sideName(war, seat)} is out of the war.`);
  });
  const left = seatsPlaying(war);
  if (left.length < 2) finish(play, { winners: left, reason: 'No other side has a Team or a Base.', stalemate: false });
}
