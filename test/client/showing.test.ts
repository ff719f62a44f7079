import { expect, it } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { narrate } from '#shared/skirmish/narration';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { showEvent } from '../../client/battle/show-event';
import { playBotGame } from '../../server/bots/bot-game';
import { catalogue } from '../../server/content';
import { games } from '../../server/games';

const onTheTable = ({ units }) =>
  units
    .filter(({ status }) => status === 'fielded')
    .map(({ id, pose, integrity, shield, wounds, morale, inHand }) => ({
      id,
      pose,
      integrity,
      shield,
      wounds,
      morale,
      inHand,
    }));

it('reaches the server’s table by events alone, and has words for each, all through a battle', () => {
  const { game, bots, standIn } = games.get('skirmish');
  const setup = agreeTerms(catalogue.scenarios.get('supply-depot'), catalogue);
  const [opening, ...steps] = playBotGame({
    game,
    setup,
    bots: [bots.get('greedy'), bots.get('random')],
    standIn,
    seed: 'shown',
  });

  let shown = skirmish.view(opening.match.state, null);
  for (const { match, events } of steps) {
    const next = skirmish.view(match.state, null);
    expect(onTheTable(events.reduce(showEvent, shown))).toEqual(onTheTable(next));
    for (const event of events) expect(JSON.stringify(narrate(setup, event))).not.toMatch(/undefined|NaN|\[object/);
    shown = next;
  }
  expect(steps.flatMap(({ events }) => events).some(({ type }) => type === 'attack')).toBe(true);
});
