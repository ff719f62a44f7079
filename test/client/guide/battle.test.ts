import { expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { startMatch } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { guideBattle } from '../../../client/guide/battle/guidance';
import { catalogue, lessons } from '../../../server/content';
import { accepted } from '../../support/battle';
import { TestMatch } from '../../support/match';

const terms = accepted(agreeTerms(lessons.get('first-battle'), catalogue));

const MOST_STEPS = 400;

/** Someone at the guided table, against the sparring bot. A command that the rules refuse throws. */
class Pupil {
  marks = { read: [], skipped: [] };

  constructor(seed) {
    this.table = new TestMatch(skirmish, startMatch(skirmish, terms, seed), ['Amuro', 'computer']);
  }

  get guidance() {
    this.table.playOn('sparring', ({ waitingOn }) => waitingOn === 0);
    return guideBattle(this.table.view, this.table.log, this.marks);
  }

  /** `stray` may give a command of the pupil's own in place of the guide's. */
  followUntil(stop = () => false, stray = () => undefined) {
    for (const step of range(MOST_STEPS)) {
      const { guidance } = this;
      if (guidance.isOver || stop(guidance)) return guidance;
      if (guidance.toRead) this.marks.read.push(guidance.toRead);
      else this.table.decide(stray(step) ?? guidance.errand.command);
    }
    throw new Error(`The guide is stuck at ${this.guidance.title}.`);
  }
}

const missedIn = ({ lessons: all }) => all.filter(({ isDone }) => !isDone).map(({ title }) => title);

it('takes a pupil who obeys through every lesson, whatever the dice', () => {
  for (const seed of range(15)) {
    const pupil = new Pupil(`obedient ${seed}`);

    const end = pupil.followUntil();

    expect(missedIn(end)).toEqual([]);
    expect(end.lessons).toHaveLength(9);
  }
});

it('has a legal errand for a pupil who does as they please half the time, and comes to an end', () => {
  for (const seed of range(3)) {
    const pupil = new Pupil(`wayward ${seed}`);

    const end = pupil.followUntil(undefined, (step) => (step % 2 ? pupil.table.botCommand('random') : undefined));

    expect(end.isOver).toBe(true);
  }
});

it('goes back to a lesson whose deed is taken back', () => {
  const pupil = new Pupil('second thoughts');
  const before = pupil.followUntil(({ title }) => title === 'Cover');
  pupil.table.decide(before.errand.command);
  expect(pupil.guidance.title).toBe('Shoot');

  pupil.table.move(0, 'take-back');

  expect(pupil.guidance).toEqual(before);
});

it('goes on without a lesson that is skipped, and says so at the end', () => {
  const pupil = new Pupil('in a hurry');
  pupil.marks.skipped.push(pupil.followUntil(({ title }) => title === 'Cover').toSkip);

  expect(pupil.followUntil().text).toContain('That was all but Cover.');
});
