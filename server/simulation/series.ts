import { unique } from '#shared/engine/collections';
import { hashOfSeed } from '#shared/engine/dice';
import type { GameTypes, Result } from '#shared/engine/game';
import { viewOf, type Match } from '#shared/engine/match';
import { present } from '#shared/engine/present';
import { type BotStep, countStep, type Effort, MOST_DECISIONS, playBotGame } from '../bots/bot-game';
import type { Contest, Lineup } from './contest';
import { hostedGame } from '../games';

/** Games of one contest between the same bots. Each depends only on its index, so they can be played in any order. */
export interface Series {
  game: string;
  contest: Contest;
  bots: string[];
  seed: string;
}

/** How one game of a series is set out. */
export interface Pairing extends Lineup {
  /** By seat, a place in the series' list of bots. */
  botAt: number[];
  /** Whether the first army has the second side. */
  isSwapped: boolean;
}

/** Bots change sides every game. Armies wait until unlike bots have been round, so that no bot keeps one army. */
export function pairingOf({ contest, bots }: Series, index: number): Pairing {
  const round = unique(bots).length > 1 ? Math.floor(index / bots.length) : index;
  const swapped = round % 2 === 1 ? contest.armies?.swapped : undefined;
  const { setup, title, sides } = swapped ?? contest;
  // Allies get the same bot, so that a win is one bot's alone.
  const botAt = sides.map(({ team }) => (team + index) % bots.length);
  return { setup, title, sides, botAt, isSwapped: swapped !== undefined };
}

export interface Played extends Effort {
  /** Null if the game was cut off. */
  result: Result | null;
}

/** `watch` is shown every step, and cuts the game off by returning false. */
export function playGame(series: Series, index: number, watch: (step: BotStep<GameTypes>) => boolean): Played {
  const hosted = hostedGame(series.game);
  const { setup, botAt } = pairingOf(series, index);
  const names = botAt.map((bot) => present(series.bots[bot], 'a bot'));
  const bots = names.map((name) => present(hosted.bots.get(name), `the bot ${name}`));
  const effort: Effort = { decisions: 0, refused: 0, slowestDecisionMs: 0 };
  const referee = (view: unknown, own: string) => series.contest.referee?.(view, names, own, effort);
  const seed = hashOfSeed(`${series.seed}/${index + 1}`);
  let last: Match | undefined;
  for (const step of playBotGame({ ...hosted, setup, bots, seed, referee })) {
    last = step.match;
    countStep(effort, step);
    if (!watch(step) || last.promptId >= MOST_DECISIONS) break;
  }
  return { ...effort, result: viewOf(hosted.game, present(last, 'a step of the game'), null).result };
}
