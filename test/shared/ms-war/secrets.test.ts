import { describe, expect, it } from 'vitest';
import { shuffler } from '#shared/engine/shuffle';
import { msWar } from '#shared/ms-war/game';
import { duel, event, FILLER, ms } from '../../support/card-table';
import { TestMatch } from '../../support/match';

describe('what has been seen', () => {
  const LEO = ms('Leo', 2);
  const seek = event('Seek', [{ do: 'search', for: { type: 'ms' } }]);
  const searching = () =>
    duel({ hand: [seek], supply: [LEO, FILLER, FILLER] })
      .play('Seek')
      .pass();
  const needsAfter = ({ state }, command) => TestMatch.at(state, undefined, msWar).decide(command).takeBackNeeds(0);

  it('makes the play of a card from the hand need consent to take back', () => {
    const table = duel({ hand: [LEO] }, {}, 'strategic');

    expect(needsAfter(table, { type: 'play', card: table.id('Leo') })).toBe('consent');
  });

  it('does the same for a look through the Supply Base', () => {
    expect(needsAfter(searching(), { type: 'pass' })).toBe('consent');
  });

  it('is shuffled away after a search, even one that takes nothing', () => {
    const table = searching().pass();
    const seen = table.id('Leo');

    expect(table.pick().id('Leo')).not.toBe(seen);
    expect(table.names(0, 'supply')).toEqual(['Filler', 'Filler', 'Leo']);
  });
});

describe('a shuffle', () => {
  it('gives each order about as often, from prompt to prompt', () => {
    const counts = new Map();
    for (let promptId = 0; promptId < 6000; promptId++) {
      const order = shuffler('seed', promptId)([1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }

    expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });
});
