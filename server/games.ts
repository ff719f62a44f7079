import { campaign } from '#shared/campaign/game';
import type { Game, GameTypes } from '#shared/engine/game';
import { present } from '#shared/engine/present';
import { agreeWar } from '#shared/gundam-war/deck';
import { gundamWar } from '#shared/gundam-war/game';
import { agreeDuel } from '#shared/ms-war/deck';
import { msWar } from '#shared/ms-war/game';
import type { Hint } from '#shared/protocol/messages';
import { skirmish } from '#shared/skirmish/game';
import type { Bot, Random } from './bots/bot';
import { campaignBots } from './bots/campaign/bots';
import { passive as passiveAtWar } from './bots/campaign/passive';
import { passive as passiveAtCards } from './bots/cards/passive';
import { gundamWarBots } from './bots/gundam-war/bots';
import { msWarBots } from './bots/ms-war/bots';
import { skirmishBots, skirmishHint } from './bots/skirmish/bots';
import { passive } from './bots/skirmish/passive';
import type { ContestOptions } from './cli/contests/options';
import type { Contest } from './simulation/contest';
import { withCommonTerms } from './tables/skirmish/common-terms';

export interface HostedGame<T extends GameTypes = GameTypes> {
  game: Game<T>;
  bots: ReadonlyMap<string, Bot<T>>;
  /** Answers at once and legally, for a bot that has failed to. */
  fallback: Bot<T>;
  /** Gives an equal state that costs less to hold, for a match that has just been loaded. */
  lighten?(state: T['state']): T['state'];
  hintFor?: (view: T['view'], random: Random) => Hint<T['command']>;
  /** Makes a setup from the flags of `sortie simulate`. Only that command loads its code. */
  contestOf(options: ContestOptions): Promise<Contest<T['setup']>>;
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
      fallback: passive,
      lighten: withCommonTerms,
      hintFor: skirmishHint,
      contestOf: async (options) => (await import('./cli/contests/skirmish')).contestOf(options),
    }),
  ],
  [
    'ms-war',
    hosted({
      game: msWar,
      bots: msWarBots,
      fallback: passiveAtCards,
      contestOf: async (options) =>
        (await import('./cli/contests/cards')).cardContest(
          { game: 'ms-war', usual: ['tidewatch', 'ash-caravan'], agree: agreeDuel },
          options,
        ),
    }),
  ],
  [
    'gundam-war',
    hosted({
      game: gundamWar,
      bots: gundamWarBots,
      fallback: passiveAtCards,
      contestOf: async (options) =>
        (await import('./cli/contests/cards')).cardContest(
          { game: 'gundam-war', usual: ['blue-fleet', 'green-raiders'], agree: agreeWar },
          options,
        ),
    }),
  ],
  [
    'campaign',
    hosted({
      game: campaign,
      bots: campaignBots,
      fallback: passiveAtWar,
      contestOf: async (options) => (await import('./cli/contests/campaign')).contestOf(options),
    }),
  ],
]);

export const hostedGame = (id: string): HostedGame => present(games.get(id), `the game ${id}`);
