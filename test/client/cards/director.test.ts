import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { decide, startMatch } from '#shared/engine/match';
import * as warBoard from '#shared/gundam-war/board';
import * as duelBoard from '#shared/ms-war/board';
import { directorFor } from '../../../client/cards/director';
import * as warScene from '../../../client/cards/scene/gundam-war/show-event';
import * as duelScene from '../../../client/cards/scene/ms-war/show-event';
import { millisecondsFor } from '../../../client/cards/scene/pacing';
import { setCardStage, useCardStage } from '../../../client/cards/stage';
import { seededRandom } from '../../../server/bots/luck';
import { hostedGame } from '../../../server/games';
import { accepted } from '../../support/battle';
import { duel, ms } from '../../support/card-table';
import { anyDuelTerms } from '../../support/random-cards';
import { anyWarTerms } from '../../support/random-war-cards';

const director = directorFor({ ...duelScene, millisecondsFor });
const page = { hidden: false };

function queueAClash() {
  const table = duel({ dock: [ms('Lancer', 3)] }, { dock: [ms('Warden', 2)] })
    .attack('Lancer')
    .pick('Warden')
    .pass();
  setCardStage(table.view(0), []);
  table.events = [];
  const view = table.pass().view(0);
  director.queue(table.events, view);
  return { view, events: table.events };
}

function hideTheTab() {
  page.hidden = true;
  vi.advanceTimersToNextTimer();
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal('document', Object.assign(page, { hidden: false }));
});

afterEach(() => {
  director.cut();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('shows a clash, then the loss, then the point', () => {
  const { view, events } = queueAClash();
  const standing = () => {
    const { cue, shown } = useCardStage.getState();
    return [cue.event.type, shown.sides[1].zones['dry-dock'].length, shown.sides[0].experience];
  };

  expect(standing()).toEqual(['clash', 0, 0]);
  vi.advanceTimersToNextTimer();
  expect(standing()).toEqual(['moved', 1, 0]);
  vi.advanceTimersToNextTimer();
  expect(standing()).toEqual(['score', 1, 1]);
  vi.runAllTimers();
  expect(useCardStage.getState()).toMatchObject({ shown: view, log: events, behind: false, cue: null });
});

it.each([
  ['a skip', () => director.skip()],
  ['a hidden tab', hideTheTab],
])('makes the cards jump to the newest view on %s', (_, hurry) => {
  const { view, events } = queueAClash();
  const { jumps } = useCardStage.getState();
  hurry();

  expect(useCardStage.getState()).toMatchObject({ shown: view, log: events, behind: false, jumps: jumps + 1 });
});

it.each([
  ['ms-war', anyDuelTerms, duelBoard.ZONING, duelScene.showEvent],
  ['gundam-war', anyWarTerms, warBoard.ZONING, warScene.showEvent],
])(
  'follows a random game of %s by its events alone, and never shows a face that its zone hides',
  (id, anyTerms, zoning, showEvent) => {
    const [{ game, bots }, { zones: ZONES, field, isKnownTo }] = [hostedGame(id), zoning];
    const counts = ({ sides }) => sides.map(({ zones }) => ZONES.map((zone) => zones[zone].length));
    const idsInPlay = ({ sides }) =>
      sides.map(({ zones }) => field.map((zone) => zones[zone].map((laid) => laid.id).toSorted()));
    const spoilt = ({ sides, viewer }) =>
      sides.flatMap(({ zones }) =>
        ZONES.flatMap((zone) => zones[zone].filter((laid) => laid.card !== null && !isKnownTo(viewer, zone, laid))),
      );

    for (const terms of fc.sample(anyTerms, { seed: 5, numRuns: 1 })) {
      const luck = seededRandom('scene');
      let { match } = startMatch(game, terms, 'scene');
      for (let prompt = game.prompt(match.state); prompt; prompt = game.prompt(match.state)) {
        const command = bots.get('random')(game.view(match.state, prompt.seat), luck);
        const step = accepted(decide(game, match, { seat: prompt.seat, promptId: match.promptId, command }));
        const towards = game.view(step.match.state, 0);
        let shown = game.view(match.state, 0);
        for (const event of step.events) {
          shown = showEvent(shown, event, towards);
          expect(spoilt(shown)).toEqual([]);
        }
        expect([counts(shown), idsInPlay(shown), shown.turn]).toEqual([
          counts(towards),
          idsInPlay(towards),
          towards.turn,
        ]);
        match = step.match;
      }
    }
  },
);
