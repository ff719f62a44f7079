import { Ray, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { unitOf } from '#shared/skirmish/units';
import { DisplayCase } from '../../client/table/display-case';
import { depthOf } from '../../client/table/input/picking';
import { restOf, underWay } from '../../client/table/motion';
import { at, battle, east, north } from '../support/battle';

const { state } = battle({
  gm: at(10, 10),
  'tin-cod': at(20, 10),
  magella: at(30, 10),
  'big-zam': at(40, 40, east),
  'bit-swarm': at(50, 40),
});
const changed = (id, changes = {}) => ({ ...unitOf(state, id), ...changes });
const flying = changed('tin-cod', { altitude: 'high', pose: { x: 20, y: 12, z: 10, facing: north } });

describe('the display case', () => {
  const displayCase = new DisplayCase();
  const modelOf = (unit) => displayCase.modelOf(state, unit);

  it.each(['undeployed', 'reserve', 'aboard', 'fled', 'withdrawn'])('has nothing for a unit that is %s', (status) => {
    expect(modelOf(changed('gm', { status }))).toBeNull();
  });

  it('keeps a base apart only for what flies, and a turret only for a vehicle', () => {
    const parts = [changed('gm'), flying, changed('magella')].map(modelOf);

    expect(parts.map(({ flightBase }) => flightBase !== null)).toEqual([false, true, false]);
    expect(parts.map(({ turret }) => turret !== null)).toEqual([false, false, true]);
  });

  it('gives each unit of one profile its own paint', () => {
    const painted = (x, main) => at(x, 10, north, { line: { paint: { main, second: main, trim: main, glow: main } } });
    const { state: two } = battle({ gm1: painted(10, '#ff0000'), gm2: painted(20, '#00ff00'), zaku: at(20, 40) });
    const redness = (id) => {
      const colours = displayCase.modelOf(two, unitOf(two, id)).figure.attributes.color.array;
      return colours.reduce((total, value, index) => total + value * [1, -1, 0][index % 3], 0);
    };

    expect([redness('gm1'), redness('gm2')].map(Math.sign)).toEqual([1, -1]);
  });

  it('builds nothing new when a turret turns, but does when a swarm loses a drone', () => {
    expect(modelOf(changed('magella', { turret: 90 }))).toBe(modelOf(changed('magella')));
    expect(modelOf(changed('bit-swarm', { integrity: 3 }))).not.toBe(modelOf(changed('bit-swarm')));
  });
});

describe('the pointer', () => {
  const meets = (unit, from, along) =>
    depthOf(new Ray(new Vector3(...from), new Vector3(...along)), state, unit) < Infinity;
  const meetsAtHeight = (unit, y) => meets(unit, [unit.pose.x, y, 0], [0, 0, 1]);

  it('meets each figure up to its own height, and no higher', () => {
    const heights = [1, 4, 7];

    expect(heights.map((y) => meetsAtHeight(changed('magella'), y))).toEqual([true, false, false]);
    expect(heights.map((y) => meetsAtHeight(changed('gm'), y))).toEqual([true, true, false]);
    expect(heights.map((y) => meetsAtHeight(changed('big-zam'), y))).toEqual([true, true, true]);
  });

  it('meets an aircraft where it flies and at the foot of its stand, but not between', () => {
    expect([12.5, 6].map((y) => meetsAtHeight(flying, y))).toEqual([true, false]);
    expect(meets(flying, [20, 5, 5], [0, -Math.SQRT1_2, Math.SQRT1_2])).toBe(true);
  });
});

describe('motion', () => {
  function during(table, unit, to, progress) {
    const move = { unit: unit.id, gait: 'move', from: unit.pose, to: { ...unit.pose, ...to }, distance: 6 };
    return underWay({ ...table, units: [unit] }, move, progress);
  }

  it('has a suit stride on the ground, and glide in space as a tank does anywhere', () => {
    const space = { ...state, terms: { ...state.terms, field: { ...state.terms.field, theatre: 'space' } } };

    expect(during(state, changed('gm'), { z: 16 }, 0.4).y).toBeGreaterThan(0);
    expect(during(space, changed('gm'), { z: 16 }, 0.4)).toMatchObject({ y: 0, roll: 0 });
    expect(during(state, changed('magella'), { z: 16 }, 0.4)).toMatchObject({ y: 0, roll: 0 });
  });

  it('takes an aircraft down between its altitudes, nose first', () => {
    const { y, pitch } = during(state, flying, { y: 5 }, 0.5);

    expect(y).toBeCloseTo(8.5);
    expect(pitch).toBeGreaterThan(0);
  });

  it('lays the wreck of an aircraft on the ground', () => {
    expect(restOf(state, flying).y).toBe(12);
    expect(restOf(state, { ...flying, status: 'destroyed' }).y).toBe(0);
  });
});
