import { bestBy, sum } from './collections';

/** Standard deviations either side of the mean that hold 95% of a normal distribution. */
const Z = 1.959964;

/** Among as many as six sides, luck has six chances to favour one, so a verdict asks for 99.2% (Bonferroni). */
const Z_AMONG_MANY = 2.638;

/** With fewer wins than this in a fair share, the interval is too rough to judge by. */
const FEWEST_EXPECTED = 5;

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
export function winRate(wins: number, games: number, z = Z): WinRate {
  const rate = games === 0 ? 0 : wins / games;
  const middle = (wins + z ** 2 / 2) / (games + z ** 2);
  const margin = (z * Math.sqrt(wins * (1 - rate) + z ** 2 / 4)) / (games + z ** 2);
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

const TOO_FEW = 'Too few games to tell the result from luck.';

/** What the games that had a winner allow one to say. */
export function balanceVerdict(contenders: Contender[]): string {
  const decided = sum(contenders.map(({ wins }) => wins));
  const fair = 1 / contenders.length;
  const z = contenders.length > 2 ? Z_AMONG_MANY : Z;
  const rated = contenders.map(({ name, wins }) => ({ name, ...winRate(wins, decided, z) }));
  const [best, worst] = [bestBy(rated, ({ rate }) => rate), bestBy(rated, ({ rate }) => -rate)];
  if (!best || !worst || decided === 0) return 'No game has had a winner.';
  if (decided < FEWEST_EXPECTED * contenders.length) return TOO_FEW;
  if (best.low > fair) return `${best.name} has the advantage.`;
  if (worst.high < fair) return `${worst.name} is at a disadvantage.`;
  if (best.high <= fair + NEAR_EVEN && worst.low >= fair - NEAR_EVEN)
    return `It is even, to within ${points(NEAR_EVEN)} points.`;
  return TOO_FEW;
}
