import { expect, it } from 'vitest';
import { sighting } from '#shared/skirmish/sight/sight';
import { at, battle, north, south } from '../../support/battle';
import { passRounds, piece } from '../../support/scenario';

const SMALL_BASE = 40 / 25.4;

const micro = (units, settings = {}) => battle(units, { ...settings, options: { microScale: true } });

it('option.micro-scale, setup.base-suit: bases are 40 mm across', () => {
  const pair = () => micro({ gm: at(24, 10), gm2: at(24, 14), zaku: at(60, 60) });

  expect(
    pair()
      .move('gm', 24, 14 - SMALL_BASE)
      .unit('gm').pose.z,
  ).toBe(12.425);
  expect(() => pair().move('gm', 24, 12.63)).toThrow('overlap gm2 by 0.2 inches');
});

it('option.micro-scale: Move, Boost and weapon ranges are unchanged', () => {
  const table = micro({ gm: at(24, 10, north, { weapons: ['vulcan'] }), zaku: at(24, 34.5 + SMALL_BASE, south) });

  expect(() => table.move('gm', 24, 14.1)).toThrow('this Move reaches 4.');
  expect(() => table.boost('gm', 24, 18.1)).toThrow('this Boost reaches 8.');
  expect(() => table.shoot('gm', 'zaku', 'vulcan')).toThrow('24.5 inches away; this weapon reaches 24');
});

it('option.micro-scale: close combat needs base contact', () => {
  const facing = () => micro({ gm: at(24, 10), zaku: at(24, 15, south) });
  expect(facing().move('gm', 24, 13.4).events).toHaveLength(1);

  const [moved] = facing().rolling([6, 6, 1], [1, 1], [1]).charge('gm', 'zaku').events;

  expect(moved).toMatchObject({ to: { z: 13.425 }, charge: true });
});

it('option.micro-scale: an ability reaches half as far', () => {
  const table = micro({ gundam: at(24, 10), zaku: at(24, 16.2 + SMALL_BASE, south) });

  expect(() => table.use('gundam', 'smoke-launcher', 'zaku')).toThrow('6.2 inches away; Smoke Launcher reaches 6.');
});

it('option.micro-scale: the objective’s zone has half the radius', () => {
  const held = (gap) =>
    passRounds(
      micro({ gm: at(36, 36 - gap - SMALL_BASE / 2), zaku: at(60, 60) }, { gameType: 'objective', roundsRolled: 3 }),
      1,
    );

  expect([held(5), held(5.1)].map((table) => table.side(0).objectiveRounds)).toEqual([1, 0]);
});

it('option.micro-scale, r.elevation: a suit is 1.8 tall, for stepping and for seeing', () => {
  const walled = (height) =>
    micro({ gm: at(24, 10), zaku: at(24, 30) }, { terrain: [piece('block', 24, 12, [6, height, 0.2])] });
  const cover = ({ state }) => sighting(state, ...state.units).cover;

  expect(walled(0.9).move('gm', 24, 14).unit('gm').pose.z).toBe(14);
  expect(() => walled(0.92).move('gm', 24, 14)).toThrow('It is 0.92 tall; a Move steps over 0.9 at most.');
  expect([cover(walled(1.4)), cover(walled(1.7))]).toEqual(['unobstructed', 'no-sight']);
});
