import type { Game, GameTypes } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { msWar } from '#shared/ms-war/game';
import { skirmish } from '#shared/skirmish/game';
import type { Bot } from './bots/bot';
import { msWarBots } from './bots/ms-war/bots';
import { passive as passiveAtCards } from './bots/ms-war/passive';
import { skirmishBots } from './bots/skirmish/bots';
import { passive } from './bots/skirmish/passive';
import type { Contest, ContestOptions } from './cli/contests/contest';

export interface HostedGame<T extends GameTypes = GameTypes> {
  game: Game<T>;
  bots: ReadonlyMap<string, Bot<T>>;
  /** Answers at once and legally, for a bot that has failed to. */
  standIn: Bot<T>;
  /** Makes a setup from the flags of `sortie simulate`. Only that command loads it. */
  loadContest(): Promise<{ contestOf(options: ContestOptions): Promise<Contest<T['setup']>> }>;
}

/** A game's bots are only ever shown that game's views, which the compiler cannot follow. */
const hosted = <T extends GameTypes>(entry: HostedGame<T>) => entry as unknown as HostedGame;

/** Every game that can be played, with the bots that play it. */
export const games: ReadonlyMap<string, HostedGame> = new Map([
  [
    'skirmish',
    hosted({
      game: skirmish,
      bots: skirmishBots,
      standIn: passive,
      loadContest: () => import('./cli/contests/skirmish'),
    }),
  ],
  [
    'ms-war',
    hosted({
      game: msWar,
      bots: msWarBots,
      standIn: passiveAtCards,
      loadContest: () => import('./cli/contests/ms-war'),
    }),
  ],
]);

export const hostedGame = (id: string): HostedGame => present(games.get(id), `the game ${id}`);
