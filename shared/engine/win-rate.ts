import { bestBy, sum } from './collections';

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
const Z = 1.959964;

/** Within this of a fair share, an advantage is too small to matter. */
const NEAR_EVEN = 0.1;

/** Shares, from 0 to 1. */
export interface WinRate {
  rate: number;
  /** Half the width of the interval, which leans from the rate towards one half. */
  margin: number;
  low: number;
  high: number;
}

/** With its 95% Wilson score interval, which stays honest for few games and for a clean sweep. */
export function winRate(wins: number, games: number): WinRate {
  const rate = games === 0 ? 0 : wins / games;
  const middle = (wins + Z ** 2 / 2) / (games + Z ** 2);
  const margin = (Z * Math.sqrt(wins * (1 - rate) + Z ** 2 / 4)) / (games + Z ** 2);
  return { rate, margin, low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
}

const points = (share: number) => Math.round(share * 100);

/** Such as "85% ± 15 (64% to 95%)". Only a clean sweep shows as 100% or 0%. */
export function rateInWords({ rate, margin, low, high }: WinRate): string {
  const shown = Number.isInteger(rate) ? points(rate) : Math.min(99, Math.max(1, points(rate)));
  return `${shown}% ± ${points(margin)} (${points(low)}% to ${points(high)}%)`;
}

export interface Contender {
  name: string;
  wins: number;
}

/** What the games that had a winner allow one to say. */
export function balanceVerdict(contenders: Contender[]): string {
  const decided = sum(contenders.map(({ wins }) => wins));
  const fair = 1 / contenders.length;
  const rated = contenders.map(({ name, wins }) => ({ name, ...winRate(wins, decided) }));
  const [best, worst] = [bestBy(rated, ({ rate }) => rate), bestBy(rated, ({ rate }) => -rate)];
  if (!best || !worst || decided === 0) return 'No game has had a winner.';
  if (best.low > fair) return `${best.name} has the advantage.`;
  if (worst.high < fair) return `${worst.name} is at a disadvantage.`;
  if (best.high <= fair + NEAR_EVEN && worst.low >= fair - NEAR_EVEN)
    return `It is even, to within ${points(NEAR_EVEN)} points.`;
  return 'Too few games to tell. Luck alone could give this result.';
}
