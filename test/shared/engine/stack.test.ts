import { expect, it } from 'vitest';
import { stackMachine } from '#shared/engine/stack';

const say = (word) => (play) => {
  play.emit(word);
  return 'done';
};

const { run, promptOf } = stackMachine({
  meal: {
    order(play) {
      play.call({ kind: 'soup', at: 'serve' });
      play.call({ kind: 'drink', at: 'pick', routine: true, choices: ['tea'] });
      return 'pay';
    },
    pay: say('bill'),
    dither: () => 'dither',
  },
  soup: { serve: say('soup') },
  drink: {
    pick: {
      offer: (_, { routine, choices }) => ({
        seat: 1,
        question: 'What to drink?',
        routine,
        options: choices.map((id) => ({ id, label: id, take: say(id) })),
      }),
    },
  },
});

const table = (asksEverything = false) => ({ asksEverything: () => asksEverything });
const thirsty = (routine, choices = ['tea', 'coffee']) => ({
  stack: [{ kind: 'drink', at: 'pick', routine, choices }],
});

it('runs called procedures in the order called, before the caller goes on', () => {
  const state = { stack: [{ kind: 'meal', at: 'order' }] };

  expect(run(state, table())).toEqual(['soup', 'tea', 'bill']);
  expect(promptOf(state)).toBeNull();
});

it('makes a routine choice for the player, unless they ask for everything', () => {
  expect(run(thirsty(true), table())).toEqual(['tea']);
  expect(run(thirsty(true), table(true))).toEqual([]);
});

it('never asks when there is one option', () => {
  expect(run(thirsty(false, ['tea']), table(true))).toEqual(['tea']);
});

it('waits at a real choice, and takes only one of its options', () => {
  const state = thirsty(false);
  run(state, table());

  expect(promptOf(state)).toMatchObject({ kind: 'choice', seat: 1, options: [{ id: 'tea' }, { id: 'coffee' }] });
  expect(run(state, table(), { type: 'choose', option: 'wine' }).refused).toContain('What to drink?');
  expect(run(state, table(), { type: 'choose', option: 'coffee' })).toEqual(['coffee']);
});

it('turns an endless loop in the rules into an error', () => {
  expect(() => run({ stack: [{ kind: 'meal', at: 'dither' }] }, table())).toThrow('did not come to rest');
});
