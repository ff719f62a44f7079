import { expect, it } from 'vitest';
import { ahead, distance } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { legsOf } from '#shared/skirmish/ruler';
import { adviseGhost } from '../../client/battle/advisor/ghost';
import { reachOf } from '../../client/battle/advisor/reach';
import { adviseTarget } from '../../client/battle/advisor/target';
import { at, BASE, battle, north, south } from '../support/battle';

const TERRAIN = [
  { piece: 'block', at: [31, 36], size: [6, 4, 6] },
  { piece: 'woods', at: [14, 30] },
  { piece: 'minefield', at: [24, 20] },
];

const layOut = () =>
  battle(
    { gundam: at(24, 28, north, { weapons: ['beam-rifle', 'vulcan'] }), dom: at(22, 41, south) },
    { terrain: TERRAIN },
  );

const viewOf = (table) => skirmish.view(table.state, 0);
const ghostAt = (table, aim, mode = 'move') =>
  adviseGhost(viewOf(table), { unit: 'gundam', mode, aim, facing: null, weapon: null, altitude: null, drift: null });

it.each(['move', 'boost'])(
  'outlines a %s exactly: the referee takes the edge, and nothing just past it',
  async (pace) => {
    const table = layOut();
    const { pose } = table.unit('gundam');
    const endOf = ({ x, z }) => {
      const sixes = {
        dice: { roll: (count) => Array.from({ length: count }, (_, die) => 6 - die) },
        asksEverything: () => true,
      };
      return skirmish.advance(table.state, { type: pace, unit: 'gundam', to: { x, z } }, sixes).events?.[0].to;
    };

    for (const { heading, end } of (await reachOf(viewOf(table), 'gundam', pace)).spokes) {
      const length = distance(pose, end);
      expect(distance(endOf(end), end), `at ${heading}°`).toBeLessThan(0.01);
      expect(distance(endOf(ahead(pose, heading, length + 0.02)) ?? end, end), `past ${heading}°`).toBeLessThan(0.01);
    }
  },
);

it('lands a Boost that points at the edge of a roof on the roof', () => {
  const table = battle(
    { gundam: at(24, 10), dom: at(60, 60) },
    { terrain: [{ piece: 'block', at: [24, 20], size: [7, 3, 7] }] },
  );
  const request = { unit: 'gundam', mode: 'boost', aim: { x: 27.4, z: 23.4 }, facing: null, weapon: null };

  expect(adviseGhost(viewOf(table), request)).toMatchObject({ pose: { y: 3 }, refused: null, limit: null });
});

it('tells a Wavering unit of its Nerve roll, and what each side would fight with', () => {
  const table = battle({ gundam: at(24, 10, north, { morale: 'wavering', weapons: ['vulcan'] }), dom: at(24, 20) });
  const request = { unit: 'gundam', mode: 'move', aim: { x: 24, z: 20 }, facing: null, weapon: null };

  const [nerve, mine, theirs] = adviseGhost(viewOf(table), request).outlook;

  expect([nerve, mine, theirs]).toEqual([
    expect.stringContaining('roll 4+'),
    expect.stringContaining('gundam has'),
    expect.stringContaining('dom has its Fists'),
  ]);
});

it('warns of a Charge and of Dangerous ground before either is confirmed', () => {
  expect(ghostAt(layOut(), { x: 22, z: 41 })).toMatchObject({
    verb: 'Charge',
    warnings: [expect.stringContaining('dom')],
  });
  expect(ghostAt(layOut(), { x: 24, z: 20 }, 'boost').warnings).toEqual([expect.stringContaining('Minefield')]);
});

it('stops a ghost that is dragged too far where the referee will then put the unit', () => {
  const table = layOut();
  const { pose, command, limit } = ghostAt(table, { x: 40, z: 44 });

  table.send(command);

  expect(limit).toMatch(/inches/);
  expect(table.unit('gundam').pose).toEqual({ ...pose, facing: expect.closeTo(pose.facing, 1) });
});

it('shows the very plan that the referee then rolls', () => {
  const table = layOut();
  const { shots } = adviseTarget(viewOf(table), 'gundam', 'dom', null);

  table.rolling([1]).send(shots[0].fire.command);

  expect(table.plans()).toEqual([shots[0].working.plan]);
});

it('setup.measure: a ruler runs from the edges of bases, through its waypoints, and gives the height', () => {
  const view = viewOf(layOut());
  const base = (unit) => ({ x: 0, y: 0, z: 0, unit });

  const legs = legsOf(view, [base('gundam'), { x: 24, y: 4, z: 41 }, { x: 32, y: 4, z: 41 }, base('dom')]);

  expect(legs.map(({ length, rise }) => [length, rise])).toEqual([
    [expect.closeTo(13 - BASE / 2), 4],
    [8, 0],
    [expect.closeTo(10 - BASE / 2), -4],
  ]);
});
