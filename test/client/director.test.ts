import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { director } from '../../client/battle/director';
import { setStage, useStage } from '../../client/battle/stage';
import { at, battle, north } from '../support/battle';

const page = { hidden: false };
const shownDom = () => useStage.getState().shown.units.find(({ id }) => id === 'dom');
const logged = () => useStage.getState().log.map(({ type }) => type);

function queueAShot() {
  const table = battle({ gundam: at(24, 10, north, { weapons: ['vulcan'] }), dom: at(24, 22, north) });
  setStage(skirmish.view(table.state, 0), []);
  table.rolling([6, 5, 2], [5], [2, 2]).shoot('gundam', 'dom', 'vulcan');
  const view = skirmish.view(table.state, 0);
  director.queue(table.events, view);
  return { view, events: table.events };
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

it('shows neither the damage nor a roll’s line until the dice have landed', () => {
  const { view, events } = queueAShot();

  vi.advanceTimersToNextTimer();
  expect(useStage.getState().cue.event.purpose).toBe('Attack');
  expect([logged(), shownDom().integrity]).toEqual([['attack'], 5]);

  vi.runAllTimers();
  expect(useStage.getState()).toMatchObject({ shown: view, log: events, behind: false, cue: null });
});

it('skips to the newest view with every event logged once', () => {
  const { view, events } = queueAShot();
  vi.advanceTimersToNextTimer();

  director.skip();
  vi.runAllTimers();

  expect(useStage.getState()).toMatchObject({ shown: view, log: events, behind: false });
});

it('plays nothing in a hidden tab', () => {
  page.hidden = true;

  queueAShot();

  expect([shownDom().integrity, useStage.getState().behind]).toEqual([2, false]);
});

it('keeps a passenger on the table until it has reached its carrier', () => {
  const table = battle({ apc: at(20, 20), rifles: at(24, 20), dom: at(60, 60) });
  setStage(skirmish.view(table.state, 0), []);
  const status = () => useStage.getState().shown.units.find(({ id }) => id === 'rifles').status;

  table.manoeuvre('apc', 'load', 'rifles');
  director.queue(table.events, skirmish.view(table.state, 0));
  expect([useStage.getState().cue.event.type, status()]).toEqual(['stowed', 'fielded']);

  vi.runAllTimers();
  expect(status()).toBe('aboard');
});

it('keeps the dice of split Shots in the tray together', () => {
  const bits = at(30, 30, north, { parent: 'elmeth', weapons: ['beam-spray'], profile: { integrity: 2 } });
  const table = battle({ elmeth: at(30, 8), bits, gm1: at(26, 38), gm2: at(34, 38) });
  setStage(skirmish.view(table.state, 0), []);
  const targets = ['gm1', 'gm2'].map((unit) => ({ unit, shots: 1 }));

  table.rolling([2], [2], [2], [2]).send({ type: 'shoot', unit: 'bits', weapon: 'beam-spray', targets });
  director.queue(table.events, skirmish.view(table.state, 0));
  director.skip();

  expect(useStage.getState().tray.filter(({ purpose }) => purpose === 'Attack')).toHaveLength(2);
});
