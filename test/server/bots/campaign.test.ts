import { expect, it } from 'vitest';
import { blankReport } from '#shared/campaign/battles/report';
import { campaignMaps } from '../../../server/content';
import { playBotGame } from '../../../server/bots/bot-game';
import { seededRandom } from '../../../server/bots/luck';
import { hostedGame } from '../../../server/games';

const { game, bots, standIn, contestOf } = hostedGame('campaign');

/** A battle takes seconds, so the greedy side simply wins it, with scratches and a few losses. */
function referee(view, seed) {
  const luck = seededRandom(seed);
  const { forces } = view.clash;
  const winner = forces.find(({ seat }) => seat === 0) ?? forces[0];
  const outcomes = blankReport(view).outcomes.map((outcome) =>
    luck() < (winner.units.includes(outcome.unit) ? 0.1 : 0.8)
      ? { ...outcome, fate: 'destroyed', killed: luck() < 0.5 }
      : { ...outcome, integrity: 1 },
  );
  return { type: 'report', report: { battle: view.clash.number, winner: winner.seat, outcomes } };
}

it.each([...campaignMaps.keys()])('plays %s to a victory, with nothing refused', async (scenario) => {
  const { setup, sides } = await contestOf({ scenario });
  const seated = sides.map((_, seat) => bots.get(seat === 0 ? 'greedy' : 'random'));

  const steps = [...playBotGame({ game, setup, bots: seated, standIn, seed: scenario, referee })];

  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  expect(steps.at(-1).match.state.result.winners).toEqual([0]);
});
