import { expect, it } from 'vitest';
import { ahead, distance } from '#shared/geometry/measure';
import { skirmish } from '#shared/skirmish/game';
import { planMoveCommand } from '#shared/skirmish/movement/actions';
import { legsOf } from '#shared/skirmish/ruler';
import { adviseGhost } from '../../client/battle/advisor/ghost';
import { reachOf } from '../../client/battle/advisor/reach';
import { coverAt } from '../../client/battle/advisor/sight';
import { adviseSplit, adviseTarget } from '../../client/battle/advisor/target';
import { adviseUnit } from '../../client/battle/advisor/unit';
import { NO_GHOST } from '../../client/battle/focus';
import { at, BASE, battle, north, south } from '../support/battle';
import { gun } from '../support/duel';
import { calm, facing, having } from '../support/standoff';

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

const ghostOf = (table, unit, wish) => adviseGhost(viewOf(table), { ...NO_GHOST, unit, mode: 'move', ...wish });

it('sends a flight into the very tower that its ghost warns of', () => {
  const table = battle(
    { manta: at(24, 10), dom: at(60, 60) },
    { terrain: [{ piece: 'block', at: [24, 19], size: [4, 8, 4] }] },
  );
  const { warnings, command, collision } = ghostOf(table, 'manta', { aim: { x: 24, z: 40 } });

  expect(warnings).toEqual([expect.stringContaining('Collision')]);
  expect(planMoveCommand(table.state, table.unit('manta'), command).collision).toBe(collision);
});

it('holds an aircraft’s flight and last turn together to its arc', () => {
  const table = battle({ manta: at(24, 10), dom: at(60, 60) });
  const { command, limit } = ghostOf(table, 'manta', { aim: ahead({ x: 24, z: 10 }, 45, 6), facing: 120 });

  table.send(command);

  expect(limit).toContain('60° at most');
  expect(table.unit('manta').pose.facing).toBeCloseTo(60, 1);
});

it('marks the friends under a Bombing Run', () => {
  const table = battle({
    manta: at(24, 10, north, { altitude: 'high', weapons: ['bombs'] }),
    gm: at(21, 15),
    dom: at(27, 16),
  });
  const { bombed, warnings } = ghostOf(table, 'manta', { mode: 'bomb-run', weapon: 'bombs', facing: 0 });

  expect(bombed.map(({ target, friendly }) => [target, friendly])).toEqual([
    ['gm', true],
    ['dom', false],
  ]);
  expect(warnings).toEqual([expect.stringContaining('gm')]);
});

it('warns of an enemy’s Drift path, and of the atmosphere', () => {
  const space = { theatre: 'space', options: { environment: 'atmosphere' } };
  const table = battle({ gundam: at(24, 30), dom: at(28, 42, south, { drift: south }) }, space);
  const warningsAt = (x, z) => ghostOf(table, 'gundam', { aim: { x, z } }).warnings;

  expect(warningsAt(26, 34)).toContainEqual(expect.stringContaining('Drift path of dom'));
  expect(warningsAt(19, 33)).toEqual([expect.stringContaining('enters the atmosphere')]);
});

it('offers each unit only the ways of moving that it has', () => {
  const table = battle({ tank: at(10, 10), manta: at(30, 10), rifles: at(50, 10), dom: at(60, 60) });
  const openTo = (unit) => adviseUnit(viewOf(table), unit).modes.flatMap(({ mode, refused }) => (refused ? [] : mode));

  expect(['tank', 'manta', 'rifles'].map(openTo)).toEqual([
    ['move', 'flank', 'turn', 'turret'],
    ['move'],
    ['move', 'turn'],
  ]);
});

it('puts a Volley first against a hidden target, and never lists bombs as guns', () => {
  const table = battle(
    {
      cannon: at(24, 10, north, { weapons: [{ table: 'high-cannon', volley: true }, 'vulcan', 'bombs'] }),
      dom: at(24, 40),
    },
    { terrain: [{ piece: 'block', at: [24, 30], size: [12, 9, 4] }] },
  );
  const { shots } = adviseTarget(viewOf(table), 'cannon', 'dom', null);

  expect(shots[0].fire).toMatchObject({ command: { volley: true }, refused: null });
  expect(shots.map(({ weapon }) => weapon.id).toSorted()).toEqual(['high-cannon', 'high-cannon', 'vulcan']);
});

it('fills the sight field from a turret’s heading, and only as far as the dark allows', () => {
  const table = battle({ tank: at(36, 36, north, { turret: 180 }), dom: at(60, 60) }, { options: { time: 'night' } });
  const spots = [44, 28, 8].map((z) => ({ x: 36, z }));

  const { covers } = coverAt(viewOf(table), { unit: 'tank', ghost: null, seenBy: 'unit' }, spots);

  expect(covers).toEqual(['no-sight', 'unobstructed', 'no-sight']);
});

it('holds a unit that scrambles from a collapse to the ground allowed', () => {
  const table = battle(
    { gundam: at(24, 10, north, { weapons: ['beam-rifle'] }), dom: at(24, 30) },
    { terrain: [{ piece: 'woods', at: [24, 30] }] },
  );
  expect(adviseTarget(viewOf(table), 'gundam', 'piece-1', null).structure.caught).toEqual(['dom']);
  table.rolling([4], [1]).shoot('gundam', 'piece-1', 'beam-rifle');

  const { command, limit } = ghostOf(table, 'dom', { aim: { x: 70, z: 34 } });
  table.send(command);

  expect(limit).not.toBeNull();
  expect(table.unit('dom').pose.x).toBeGreaterThan(30);
});

it('leaves out of a swarm’s split the enemies that it cannot reach', () => {
  const bits = at(30, 30, north, { parent: 'elmeth', weapons: ['beam-spray'] });
  const table = battle({ elmeth: at(30, 8), bits, gm1: at(26, 38), gm2: at(34, 38), gm3: at(30, 68) });
  const command = { type: 'shoot' as const, unit: 'bits', weapon: 'beam-spray', targets: [{ unit: 'gm1' }] };

  expect(adviseSplit(viewOf(table), command).outOfReach).toEqual(['gm3']);
});

it('offers Full Burst only to a unit that has it, and refuses it with no Slow action left', () => {
  const table = facing(having([], { heroics: ['full-burst'] }), calm());
  const salvoOf = (id) => adviseUnit(viewOf(table), id).salvo;
  expect([salvoOf('gundam'), salvoOf('dom')]).toMatchObject([{ label: 'Full Burst', refused: null }, null]);

  table.move('gundam', 24, 9);

  expect(salvoOf('gundam').refused).toMatch(/Slow/);
});

it('offers no terrain to a free shot that must be at one enemy', () => {
  const dom = calm({ traits: ['stoic', 'responsive'], weapons: [gun({ range: [0, 20] })] });
  const table = facing(having([]), dom, { gap: 22, terrain: [{ piece: 'woods', at: [60, 60] }] });
  const modes = () => adviseUnit(skirmish.view(table.state, 1), 'dom').modes.map(({ mode }) => mode);
  expect(modes()).toContain('terrain');

  table.move('gundam', 24, 9);

  expect(modes()).toEqual([]);
});
