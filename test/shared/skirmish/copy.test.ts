import { describe, expect, it } from 'vitest';
import { copyOf, shareUnchanged } from '#shared/skirmish/copy';
import { TestMatch } from '../../support/match';

const objectsIn = (value) =>
  typeof value === 'object' && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

function midBattle() {
  const { state } = TestMatch.of('perevalka', 'copy').playOn('random', ({ match }) => match.promptId > 30).match;
  const [first, ...others] = state.units;
  const marked = {
    ...first,
    limbs: { leg: 1, arm: 2, head: 3 },
    ammunition: { bazooka: 'empty' },
    effects: [{ id: 'burning', until: 'ended', enemyTurns: 2 }],
  };
  return { ...state, units: [marked, ...others] };
}

describe('a copy of the state', () => {
  it('is equal, and shares nothing but the terms', () => {
    const state = midBattle();
    const copy = copyOf(state);
    const originals = new Set(objectsIn({ ...state, terms: null }));

    expect(copy).toEqual(state);
    expect(copy.terms).toBe(state.terms);
    expect(objectsIn({ ...copy, terms: null }).filter((each) => originals.has(each))).toEqual([]);
  });

  it.each([
    ['a figure changes', (unit) => unit.pose.x++],
    ['a list grows', (unit) => unit.turn.used.push('dodge')],
    ['a list shrinks', (unit) => unit.effects.pop()],
    ['a field is added', (unit) => (unit.ammunition.rifle = 'spent')],
    ['a field is removed', (unit) => delete unit.ammunition.bazooka],
    ['an object becomes null', (unit) => (unit.limbs = null)],
  ])('gets back every original unit but the one in which %s', (_, change) => {
    const state = midBattle();
    const copy = copyOf(state);
    change(copy.units[0]);

    shareUnchanged(copy, state);

    expect(copy.units.filter((unit) => !state.units.includes(unit)).map(({ id }) => id)).toEqual([state.units[0].id]);
  });
});
