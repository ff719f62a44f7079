import { expect, it } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { narrate } from '#shared/skirmish/narration';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { showEvent } from '../../client/battle/show-event';
import { sparksOf } from '../../client/table/effects/sparks';
import { playBotGame } from '../../server/bots/bot-game';
import { catalogue } from '../../server/content';
import { games } from '../../server/games';

const SHOWN = ['id', 'pose', 'altitude', 'turret', 'integrity', 'limbs', 'shield', 'wounds', 'morale', 'inHand'];
const DECISIONS = 120;

const onTheTable = ({ units, damagedPieces }) => ({
  damagedPieces,
  units: units
    .filter(({ status }) => status === 'fielded')
    .map((unit) => Object.fromEntries(SHOWN.map((key) => [key, unit[key]]))),
});

const isDrawable = ({ at, size, opacity }) => Number.isFinite(at.x + at.y + at.z + size + opacity);

it.each([
  ['air-raid', 'drift'],
  ['asteroid-field', 'drift'],
  ['combined-arms', 'attack'],
])(
  'reaches the server’s table in %s by events alone, with words and an effect that can be drawn for each',
  (name, expected) => {
    const { game, bots, fallback } = games.get('skirmish');
    const setup = agreeTerms(catalogue.scenarios.get(name), catalogue);
    const steps = playBotGame({ game, setup, bots: [bots.get('greedy'), bots.get('random')], fallback, seed: 'shown' });
    const seen = [];

    let shown = skirmish.view(steps.next().value.match.state, null);
    for (const { match, events } of steps) {
      for (const event of events) {
        expect(JSON.stringify(narrate(setup, event))).not.toMatch(/undefined|NaN|\[object/);
        expect(sparksOf(shown, event, 0.5).every(isDrawable)).toBe(true);
        seen.push(event.gait ?? event.type);
        shown = showEvent(shown, event);
      }
      const next = skirmish.view(match.state, null);
      expect(onTheTable(shown)).toEqual(onTheTable(next));
      shown = next;
      if (match.promptId > DECISIONS) break;
    }
    expect(seen).toContain(expected);
  },
);
