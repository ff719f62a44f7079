import fc from 'fast-check';
import { expect, it } from 'vitest';
import { TestMatch } from '../../support/match';

const tables = fc.record({
  scenario: fc.constantFrom('perevalka', 'river-crossing', 'supply-depot'),
  seed: fc.string(),
  asksEverything: fc.boolean(),
});

it('any command, taken back, restores the game, and is stale if it is sent again', () => {
  const kinds = new Set();
  fc.assert(
    fc.property(tables, ({ scenario, seed, asksEverything }) => {
      const table = Object.assign(TestMatch.of(scenario, seed), { asksEverything });
      for (let decisions = 0; decisions < 150; decisions++) {
        const [before, seat, command] = [
          table.match,
          table.waitingOn,
          table.botCommand(seed.length % 2 ? 'random' : 'greedy'),
        ];
        const { dicePosition } = table.decide(command).match;
        if (table.waitingOn === null) return;
        const rolled = dicePosition > before.dicePosition;

        table.move(seat, 'take-back');
        expect(table.match.proposal !== null).toBe(rolled);
        if (rolled) table.move(1 - seat, 'agree');

        expect(table.match.state).toStrictEqual(before.state);
        expect(table.match.state.terms).toBe(before.state.terms);
        expect(table.match.dicePosition).toBe(dicePosition);
        expect(() => table.decide(command, { promptId: before.promptId })).toThrow('no longer open');
        kinds.add(command.type);
        if (table.decide(command).waitingOn === null) return;
      }
    }),
    { seed: 79, numRuns: 3, endOnFailure: true },
  );
  expect([...kinds]).toEqual(
    expect.arrayContaining(['deploy', 'move', 'boost', 'shoot', 'order', 'choose', 'end-orders']),
  );
});

it('takes a whole round back, decision by decision, from a match that has been through JSON', () => {
  const table = Object.assign(TestMatch.of('supply-depot', 'round'), { players: ['Amuro', 'Amuro'] });
  const states = [];
  table.playOn('greedy', ({ match }) => states.push(match.state) > 30);
  table.match = JSON.parse(JSON.stringify(table.match));

  for (const state of states.slice(0, -1).toReversed()) expect(table.move(0, 'take-back').match.state).toEqual(state);
});
