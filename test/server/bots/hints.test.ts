import { describe, expect, it } from 'vitest';
import { skirmish } from '#shared/skirmish/game';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { playBotGame } from '../../../server/bots/bot-game';
import { reasonForOption } from '../../../server/bots/skirmish/option-reasons';
import { aboutCourse } from '../../../server/bots/skirmish/tactical/reasons';
import { catalogue } from '../../../server/content';
import { hostedGame } from '../../../server/games';
import { accepted, at, battle, north, south } from '../../support/battle';
import { piece } from '../../support/scenario';

const hosted = hostedGame('skirmish');
const MOST_DECISIONS = 40;
const SENTENCE = /^[\p{Lu}\d].*\.$/u;

/** Both sides follow their hints. */
function followHints(id) {
  const [hints, refusals] = [[], []];
  function follower(view, luck) {
    const hint = hosted.hintFor(view, luck);
    hints.push({ ...hint, prompt: view.prompt });
    return hint.command;
  }
  const setup = accepted(agreeTerms(catalogue.scenarios.get(id), catalogue));
  const bots = [follower, follower];
  for (const { refused } of playBotGame({ ...hosted, setup, bots, seed: 'hints', asksEverything: () => true })) {
    if (refused) refusals.push(refused);
    if (hints.length >= MOST_DECISIONS) break;
  }
  return { hints, refusals };
}

describe('a hint', () => {
  it.each([
    ['supply-depot', ['deploy', 'orders', 'act', 'choice']],
    ['air-raid', ['deploy', 'drift', 'act', 'choice']],
  ])('is a legal command, a sentence and its reasons, at every decision of %s', (id, kinds) => {
    const { hints, refusals } = followHints(id);

    expect(refusals).toEqual([]);
    expect(hints.map(({ prompt }) => prompt.kind)).toEqual(expect.arrayContaining(kinds));
    expect(hints.filter(({ reasons }) => reasons.length === 0)).toEqual([]);
    const lines = hints.flatMap(({ advice, reasons }) => [advice, ...reasons]);
    expect(lines.filter((line) => !SENTENCE.test(line) || /undefined|null|false|NaN| [ .,]/.test(line))).toEqual([]);
    const choices = hints.filter(({ prompt }) => prompt.kind === 'choice');
    expect(choices.filter(({ prompt, command }) => !reasonForOption(prompt, command.option))).toEqual([]);
  });

  it('gives a reason for the option advised, not for its opposite', () => {
    const [breaking, keeping] = ['break', 'keep'].map((option) => reasonForOption({ topic: 'shield-break' }, option));
    expect(breaking).toContain('worth giving up');
    expect(keeping).toContain('later attacks');
  });

  it('warns of a move that ends on dangerous ground', () => {
    const { state } = battle(
      { gm: at(30, 10, north), zaku: at(36, 60, south) },
      { terrain: [piece('minefield', 30, 17, [4, 0.05, 4])] },
    );
    const view = skirmish.view(state, 0);
    const [gm] = view.units;
    const reasonsAt = (z) =>
      aboutCourse(view, gm, { command: { type: 'boost', unit: gm.id, to: { x: 30, z } }, after: gm });

    expect(reasonsAt(16)).toContainEqual(expect.stringContaining('dangerous ground'));
    expect(reasonsAt(10.5)).not.toContainEqual(expect.stringContaining('dangerous ground'));
  });
});
