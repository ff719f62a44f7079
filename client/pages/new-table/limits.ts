import { sum, unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Choices } from './choices';

type Teams = Choices['teams'];

/** By seat, the seats of its team. */
const alliesIn = (teams: Teams): Seat[][] =>
  teams.map((team, seat) => (team === null ? [seat] : [...teams.keys()].filter((other) => teams[other] === team)));

export const hasAllies = (teams: Teams): boolean => alliesIn(teams).some(({ length }) => length > 1);

/** What the teams' limits add up to. There is only one figure if they are equal. */
export const teamLimits = ({ teams, limits }: Choices): number[] =>
  unique(alliesIn(teams).map((allies) => sum(allies.map((seat) => limits[seat] ?? 0))));

/** Gives every team this limit, shared evenly. Any odd points go to its first seats. */
export const sharedOut = (teams: Teams, limit: number): number[] =>
  alliesIn(teams).map(
    (allies, seat) => Math.floor(limit / allies.length) + Number(allies.indexOf(seat) < limit % allies.length),
  );

/** Equal limits for the teams, of which one seat's share is given. */
export const limitsAround = (teams: Teams, seat: Seat, limit: number): number[] =>
  sharedOut(teams, limit * (alliesIn(teams)[seat]?.length ?? 1));
