import { describe, expect, it } from 'vitest';
import { at, battle, east, north, south } from '../../support/battle';
import { deployment, opening, passRounds, piece } from '../../support/scenario';

const armed = { weapons: ['low-gun', 'heavy-bazooka', 'vulcan', 'beam-saber'] };

/** A second friend keeps the turn open after the first has acted. */
const patrol = (gm = {}, zaku = at(24, 26, south)) =>
  battle({ gm: at(24, 10, north, { ...armed, ...gm }), gm2: at(50, 10), zaku });

describe('Priority', () => {
  it('turn.priority, example.turn-priority: the higher die chooses who starts', () => {
    const table = opening({}, [3, 5]);
    expect(table.prompt).toMatchObject({ kind: 'choice', seat: 1 });

    table.choose('seat-1').send({ type: 'auto-deploy' }).send({ type: 'auto-deploy' });

    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('turn.priority: a tie is rolled again', () => {
    expect(opening({}, [4, 4], [2, 2], [2, 1]).prompt.seat).toBe(0);
  });

  it('turn.priority, r.deploy: the winner may give away the first placement and the first turn', () => {
    const table = opening({}, [6, 1]).choose('seat-1');
    expect(table.prompt).toMatchObject({ kind: 'deploy', seat: 1 });

    table.send({ type: 'auto-deploy' }).send({ type: 'auto-deploy' });

    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('turn.order-fixed, example.turn-next: later rounds keep the order, with no new roll', () => {
    const table = deployment().send({ type: 'auto-deploy' }).send({ type: 'auto-deploy' });

    const turns = [1, 2, 3, 4].map(() => table.endTurn().events.find(({ type }) => type === 'turn'));

    expect(turns.map(({ round, seat }) => `round ${round}, seat ${seat}`)).toEqual([
      'round 1, seat 1',
      'round 2, seat 0',
      'round 2, seat 1',
      'round 3, seat 0',
    ]);
  });
});

describe('Upkeep', () => {
  it('turn.initial-upkeep: only the active player gains Command Points, and gives Orders before acting', () => {
    const table = battle({
      gundam: at(24, 10, north, { commander: true }),
      gouf: at(24, 60, south, { commander: true }),
    });

    table.endTurn();

    expect([table.side(0).commandPoints, table.side(1).commandPoints]).toEqual([0, 1]);
    expect(table.prompt).toEqual({ kind: 'orders', seat: 1 });
    expect(() => table.idle('gouf')).toThrow('Orders come first');
    expect(table.endOrders().prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('turn.final-upkeep: the turn passes once the last unit has acted', () => {
    const table = patrol().idle('gm').idle('gm').idle('gm2');
    expect(table.prompt.seat).toBe(0);

    expect(table.idle('gm2').prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('turn.final-upkeep: ending the turn gives up what is left of it', () => {
    const table = patrol().idle('gm').endTurn().endTurn();

    expect(table.boost('gm2', 50, 18).boost('gm', 16, 10).prompt.seat).toBe(1);
  });
});

describe('activation', () => {
  it('turn.activate: one unit finishes before the next begins', () => {
    const table = patrol().move('gm', 24, 12);

    expect(() => table.move('gm2', 50, 12)).toThrow('gm has a Fast action left');
    expect(table.idle('gm').move('gm2', 50, 12).unit('gm2').pose.z).toBe(12);
  });

  it('turn.activate: a unit acts once a turn, and again in the next', () => {
    const table = patrol().idle('gm').idle('gm');
    expect(() => table.move('gm', 24, 12)).toThrow('already acted');

    expect(passRounds(table, 1).move('gm', 24, 12).unit('gm').pose.z).toBe(12);
  });

  it('turn.activate: only the active side’s units on the field act', () => {
    expect(() => patrol().idle('zaku')).toThrow('not the turn of');
    expect(() => patrol({ status: 'destroyed' }).idle('gm')).toThrow('not on the field');
    expect(() => patrol().idle('nobody')).toThrow('no such unit');
  });

  it('turn.budget: the same Fast action may be taken twice, but not three times', () => {
    const table = patrol().move('gm', 24, 14).move('gm', 24, 18);

    expect(() => table.move('gm', 24, 19)).toThrow('already acted');
  });

  it('turn.idle: spends one action and changes nothing else', () => {
    const table = patrol();
    const before = table.unit('gm');

    table.idle('gm');

    expect(table.unit('gm')).toEqual({ ...before, turn: { ...before.turn, actionsLeft: 1, deeds: ['activated'] } });
  });
});

describe('Fast and Slow actions', () => {
  const gundam = (differences = {}) =>
    battle({
      gundam: at(24, 10, north, { weapons: ['medium-gun', 'beam-rifle', 'rockets', 'claw'], ...differences }),
      gm: at(50, 10),
      zaku: at(24, 22, south),
    });

  it.each([
    ['Active Ability', (table) => table.rolling([1]).use('gundam', 'smoke-launcher', 'zaku')],
    ['Idle', (table) => table.idle('gundam')],
    ['Quick Reload', (table) => table.reload('gundam', 'rockets')],
    ['Switch Weapon', (table) => table.switchTo('gundam', 'beam-rifle')],
    ['Move', (table) => table.move('gundam', 24, 12)],
    ['Shoot', (table) => table.rolling([1, 1]).shoot('gundam', 'zaku', 'medium-gun')],
  ])('turn.fast-actions: %s leaves one more action', (_, act) => {
    const table = act(gundam({ ammunition: { rockets: 'empty' } }));

    expect(() => table.idle('gundam')).not.toThrow();
    expect(() => table.idle('gundam')).toThrow('already acted');
  });

  it.each([
    ['Aimed Shot', { type: 'aimed-shot', weapon: 'medium-gun', target: 'zaku' }, [1]],
    ['Boost', { type: 'boost', to: { x: 10, z: 10 } }, []],
    ['Slow Reload', { type: 'reload', weapon: 'mlrs' }, []],
  ])('turn.slow-actions, turn.budget: %s takes the whole turn', (_, action, dice) => {
    const ready = () => gundam({ weapons: ['medium-gun', 'mlrs'], ammunition: { mlrs: 'empty' } });
    const command = { ...action, unit: 'gundam' };

    expect(() => ready().rolling(dice).send(command).idle('gundam')).toThrow('already acted');
    expect(() => ready().idle('gundam').send(command)).toThrow('That is a Slow action');
  });

  it('turn.slow-actions: a Piercing Strike cannot follow a Fast action', () => {
    const strike = { type: 'piercing-strike', unit: 'gundam', weapon: 'claw', target: 'zaku' };

    expect(() => gundam().idle('gundam').send(strike)).toThrow('That is a Slow action');
  });

  it('turn.active-ability: a unit uses only its own abilities, within their reach', () => {
    const table = battle({ gundam: at(24, 10), gm: at(50, 10), zaku: at(24, 27.2, south) });

    expect(() => table.use('gm', 'smoke-launcher', 'zaku')).toThrow('no such ability');
    expect(() => table.use('gundam', 'smoke-launcher', 'zaku')).toThrow('12.48 inches away; Smoke Launcher reaches 12');
    table.move('gundam', 24, 11).rolling([4]).use('gundam', 'smoke-launcher', 'zaku');

    expect(table.unit('zaku').effects).toMatchObject([{ id: 'smoke' }]);
    expect(table.unit('gundam').turn.actionsLeft).toBe(0);
  });

  it('turn.passive-ability: applies unasked, and costs no action', () => {
    const table = battle({ acguy: at(24, 10), gm: at(60, 60) }, { terrain: [piece('shallows', 24, 12)] });

    expect(() => table.use('acguy', 'amphibious')).toThrow('no such ability');
    expect(table.move('acguy', 24, 14).move('acguy', 24, 18).unit('acguy').pose.z).toBe(18);
  });
});

describe('weapons in hand', () => {
  it('turn.switch-weapon: one carried or melee weapon is in hand at a time', () => {
    const table = patrol();
    expect(() => table.shoot('gm', 'zaku', 'heavy-bazooka')).toThrow('not in hand');

    table.switchTo('gm', 'beam-saber');

    expect(table.unit('gm').inHand).toBe('beam-saber');
    expect(() => table.shoot('gm', 'zaku', 'low-gun')).toThrow('not in hand');
  });

  it('turn.mounted: mounted weapons and shields serve whatever is in hand', () => {
    const table = patrol({}, at(24, 26, south, { weapons: ['medium-gun'] }));
    expect(() => table.switchTo('gm', 'vulcan')).toThrow('already equipped');

    table.switchTo('gm', 'beam-saber').rolling([1, 1, 1]).shoot('gm', 'zaku', 'vulcan');
    expect(table.unit('gm').inHand).toBe('beam-saber');

    table.endTurn().rolling([1, 1]).shoot('zaku', 'gm', 'medium-gun');
    expect(table.plans()[0].shield.dice).toBe(2);
  });

  it('turn.quick-reload: readies one weapon, which may then fire', () => {
    const table = patrol({ weapons: ['gatling', 'rockets'], ammunition: { gatling: 'empty', rockets: 'empty' } });
    expect(() => table.shoot('gm', 'zaku', 'rockets')).toThrow('Reload first');

    table.reload('gm', 'rockets');

    expect(() => table.shoot('gm', 'zaku', 'gatling')).toThrow('Reload first');
    expect(table.rolling([1, 1, 1]).shoot('gm', 'zaku', 'rockets').plans()).toHaveLength(1);
  });

  it('turn.slow-reload: readies a bazooka for the next turn', () => {
    const table = patrol({ weapons: ['heavy-bazooka'], ammunition: { 'heavy-bazooka': 'empty' } }, at(24, 30, south));

    table.reload('gm', 'heavy-bazooka');
    expect(() => table.shoot('gm', 'zaku', 'heavy-bazooka')).toThrow('already acted');

    expect(passRounds(table, 1).rolling([1]).shoot('gm', 'zaku', 'heavy-bazooka').plans()).toHaveLength(1);
  });
});

it('turn.melee-interrupt: reaching close combat range starts the fight at once', () => {
  const facing = () => battle({ gm: at(24, 10), zaku: at(24, 19, south) });
  expect(facing().move('gm', 24, 12.99).events).toHaveLength(1);

  const table = facing().rolling([6, 6, 1], [1, 1], [1]).move('gm', 24, 13);

  expect(table.plans().map(({ attacker, situation }) => [attacker, situation.mode])).toEqual([
    ['gm', 'melee'],
    ['zaku', 'melee'],
  ]);
});

describe('the example turn', () => {
  it('example.turn-upkeep: Lalah spends her one Command Point on Double Time', () => {
    const table = battle({ gm: at(24, 10), gouf: at(10, 60, south, { commander: true }), dom: at(24, 60, south) });

    table.endTurn().order('double-time', 'dom');

    expect(table.side(1).commandPoints).toBe(0);
    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
  });

  it('example.turn-zaku: a Move of 4 brings the GM into range', () => {
    const facing = () => battle({ zaku: at(24, 10, north, { weapons: ['medium-gun'] }), gm: at(24, 42, south) });
    const shot = (table) => table.rolling([1, 1]).shoot('zaku', 'gm', 'medium-gun').plans()[0];

    expect(shot(facing()).armour.dice).toBe(3);
    expect(shot(facing().move('zaku', 24, 14)).armour.dice).toBe(2);
  });

  it('example.turn-boost: a Zaku Boosts 8 over a hill, facing as it did, and is done', () => {
    const table = battle(
      { zaku: at(24, 10, east), zaku2: at(50, 10), gm: at(60, 60) },
      { terrain: [piece('hill', 24, 14, [10, 3, 5])] },
    );

    table.boost('zaku', 24, 18);

    expect(table.unit('zaku').pose).toEqual({ x: 24, y: 0, z: 18, facing: east });
    expect(() => table.idle('zaku')).toThrow('already acted');
  });

  it('example.turn-dom: with Double Time the Dom crosses the woods and kills a GM', () => {
    const table = battle(
      {
        dom: at(24, 10, north, { weapons: ['heavy-bazooka'] }),
        gouf: at(60, 10, north, { commander: true }),
        gm: at(24, 45, south),
        gm2: at(60, 66),
        gm3: at(50, 66),
      },
      { terrain: [piece('woods', 24, 14, [11, 4, 6])], commandPoints: 1 },
    );

    table.order('double-time', 'dom').move('dom', 24, 20);
    table.rolling([6], [1], [6, 6], [4]).shoot('dom', 'gm', 'heavy-bazooka');

    expect(table.unit('gm').status).toBe('destroyed');
    expect(table.unit('dom').ammunition).toEqual({ 'heavy-bazooka': 'empty' });
  });

  it('example.turn-jose-upkeep: Jose gains a Command Point and keeps it', () => {
    const table = battle({ zaku: at(24, 60), gundam: at(24, 10, north, { commander: true }) });

    expect(table.endTurn().endOrders().endTurn().side(0).commandPoints).toBe(1);
  });

  it('example.turn-guncannon: one action turns on the spot, and the other fires', () => {
    const table = battle({ guncannon: at(24, 10, south, { weapons: ['left-cannon'] }), dom: at(24, 45, south) });
    expect(() => table.shoot('guncannon', 'dom', 'left-cannon')).toThrow('180° off the facing');

    table.turn('guncannon', north).rolling([4], [6, 2]).shoot('guncannon', 'dom', 'left-cannon');

    expect(table.unit('dom').integrity).toBe(5);
    expect(table.prompt.seat).toBe(1);
  });

  it('example.turn-aimed: a 3 hits, Jose picks the Head, and the Zaku checks morale', () => {
    const table = patrol({}, at(24, 26, south, { shield: 0 }));

    table.rolling([3]).aim('gm', 'zaku', 'low-gun').rolling([6, 6]).choose('head');

    expect(table.unit('zaku')).toMatchObject({ integrity: 4, wounds: { head: 1 } });
    expect(table.rolls('Morale')).toHaveLength(1);
    expect(table.unit('gm').turn.actionsLeft).toBe(0);
  });
});
