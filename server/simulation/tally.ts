import type { Contender } from '#shared/engine/win-rate';
import type { Effort } from '../bots/bot-game';
import type { Pairing, Played, Series } from './series';

export interface Tally extends Effort {
  games: number;
  finished: number;
  /** In the order of the series' bots. */
  wins: number[];
  /** By team, in the order of the scenario's sides or of the decks. A side without allies is a team of one. */
  winsBySide: number[];
  /** For two armies that change sides. */
  winsByArmy?: number[];
  draws: number;
  stalemates: number;
}

export const emptyTally = ({ bots, contest: { teams, armies } }: Series): Tally => ({
  games: 0,
  finished: 0,
  wins: bots.map(() => 0),
  winsBySide: teams.map(() => 0),
  ...(armies && { winsByArmy: armies.names.map(() => 0) }),
  ...{ draws: 0, stalemates: 0, decisions: 0, refused: 0, slowestDecisionMs: 0 },
});

export function countGame(tally: Tally, { sides, botAt, isSwapped }: Pairing, { result, ...effort }: Played): void {
  tally.games++;
  tally.decisions += effort.decisions;
  tally.refused += effort.refused;
  tally.slowestDecisionMs = Math.max(tally.slowestDecisionMs, effort.slowestDecisionMs);
  if (!result) return;

  const { winners, stalemate } = result;
  const credited = (counts: number[], placeOf: (seat: number) => number | undefined) =>
    counts.map((wins, place) => wins + Number(winners.some((seat) => placeOf(seat) === place)));
  tally.finished++;
  if (winners.length === 0) tally.draws++;
  if (stalemate) tally.stalemates++;
  tally.wins = credited(tally.wins, (seat) => botAt[seat]);
  tally.winsBySide = credited(tally.winsBySide, (seat) => sides[seat]?.team);
  if (tally.winsByArmy) tally.winsByArmy = credited(tally.winsByArmy, (seat) => (isSwapped ? 1 - seat : seat));
}

export const contenders = (names: string[], counts: number[] = []): Contender[] =>
  names.map((name, place) => ({ name, wins: counts[place] ?? 0 }));

/** What a series weighs, bots aside: its two armies if it has them, or else its sides. */
export const forcesIn = ({ contest: { armies, teams } }: Series, tally: Tally): Contender[] =>
  armies ? contenders(armies.names, tally.winsByArmy) : contenders(teams, tally.winsBySide);
