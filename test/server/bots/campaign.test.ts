import { expect, it } from 'vitest';
import { campaignMaps } from '../../../server/content';
import { playBotGame } from '../../../server/bots/bot-game';
import { hostedGame } from '../../../server/games';
import { walkover } from '../../support/walkover';

const { game, bots, fallback, contestOf } = hostedGame('campaign');

it.each([...campaignMaps.keys()])('plays %s to a victory, with nothing refused', async (scenario) => {
  const { setup, sides } = await contestOf({ scenario });
  const seated = sides.map((_, seat) => bots.get(seat === 0 ? 'greedy' : 'random'));

  const steps = [...playBotGame({ game, setup, bots: seated, fallback, seed: scenario, referee: walkover })];

  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  expect(steps.at(-1).match.state.result.winners).toEqual([0]);
});
