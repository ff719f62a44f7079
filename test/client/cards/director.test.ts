import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { decide, startMatch } from '#shared/engine/match';
import { allInPlay, isKnownTo, ZONES } from '#shared/ms-war/board';
import { msWar } from '#shared/ms-war/game';
import { director } from '../../../client/cards/director';
import { showEvent } from '../../../client/cards/scene/ms-war/show-event';
import { setCardStage, useCardStage } from '../../../client/cards/stage';
import { seededRandom } from '../../../server/bots/luck';
import { random } from '../../../server/bots/ms-war/random';
import { accepted } from '../../support/battle';
import { duel, ms } from '../../support/card-table';
import { anyDuelTerms } from '../../support/random-cards';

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

it('follows a random game by its events alone, and never shows a face that its zone hides', () => {
  const counts = ({ sides }) => sides.map(({ zones }) => ZONES.map((zone) => zones[zone].length));
  const idsInPlay = (view) => allInPlay(view).map(({ id }) => id);
  const spoilt = ({ sides, viewer }) =>
    sides.flatMap(({ zones }) =>
      ZONES.flatMap((zone) => zones[zone].filter((laid) => laid.card !== null && !isKnownTo(viewer, zone, laid))),
    );

  for (const terms of fc.sample(anyDuelTerms, { seed: 5, numRuns: 1 })) {
    const luck = seededRandom('scene');
    let { match } = startMatch(msWar, terms, 'scene');
    for (let prompt = msWar.prompt(match.state); prompt; prompt = msWar.prompt(match.state)) {
      const command = random(msWar.view(match.state, prompt.seat), luck);
      const step = accepted(decide(msWar, match, { seat: prompt.seat, promptId: match.promptId, command }));
      const towards = msWar.view(step.match.state, 0);
      let shown = msWar.view(match.state, 0);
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
});
