import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { deploy, passRounds, piece } from '../../support/scenario';

const commander = (x, differences = {}) => at(x, 4, south, { commander: true, ...differences });

/** The Federation's Orders, with a Gundam in command and a GM facing a Zaku. */
const upkeep = (commandPoints, gm = {}, others = {}, settings = {}) =>
  battle(
    {
      gundam: commander(60),
      gm: at(24, 10, north, { weapons: ['low-gun'], ...gm }),
      zaku: at(24, 30, south, { weapons: ['medium-gun'] }),
      ...others,
    },
    { commandPoints, ...settings },
  );

/** What the Federation holds at the start of its next turn. */
const nextTurnsPoints = (units) =>
  battle({ zaku: at(24, 60), ...units })
    .endTurn()
    .side(0).commandPoints;

describe('Command Points', () => {
  it('order.generate, example.command-income: three Commanders make three a turn', () => {
    expect(
      nextTurnsPoints({ gundam: commander(10), gundam2: commander(20), gundam3: commander(30), gundam4: at(40, 4) }),
    ).toBe(3);
  });

  it.each([{ morale: 'routed' }, { status: 'destroyed' }])(
    'order.generate: a Commander that is %j makes none',
    (state) => {
      expect(nextTurnsPoints({ gundam: commander(10, state), gundam2: commander(20, { morale: 'wavering' }) })).toBe(1);
    },
  );

  it('trait.leader: a Leader makes two, but only as a Commander', () => {
    expect(nextTurnsPoints({ gundam: commander(10, { traits: ['leader'] }) })).toBe(2);
    expect(nextTurnsPoints({ gundam: at(10, 4, north, { traits: ['leader'] }), gundam2: commander(20) })).toBe(1);
  });

  it('order.carry-over, example.command-carry: four left over make five next turn', () => {
    expect(passRounds(upkeep(4), 1).side(0).commandPoints).toBe(5);
  });

  it.each([
    ['order.bring-them-down', 1, 'gm'],
    ['order.double-time', 1, 'gm'],
    ['order.field-repair', 2, 'gm'],
    ['order.resupply', 2, 'gm'],
    ['order.concentrate-fire', 3, undefined],
    ['order.correction', 3, 'gm'],
    ['order.get-to-cover', 3, undefined],
    ['order.withdraw', 3, 'gm'],
    ['order.withdraw', 4, 'gundam'],
  ])('%s: costs %d', (rule, cost, unit) => {
    const needy = { integrity: 2, morale: 'wavering', ammunition: { 'low-gun': 'empty' } };
    const give = (commandPoints) => {
      const table = upkeep(1, needy);
      table.side(0).commandPoints = commandPoints;
      return table.order(rule.replace('order.', ''), unit);
    };

    expect(give(cost).side(0).commandPoints).toBe(0);
    expect(() => give(cost - 1)).toThrow(new RegExp(`costs ${cost} Command Points?; you have ${cost - 1}`));
  });
});

describe('giving Orders', () => {
  it('order.timing: none can be given once Initial Upkeep is over', () => {
    expect(() => upkeep(5).endOrders().order('double-time', 'gm')).toThrow('given in Initial Upkeep');
  });

  it('order.needs-commander: with no Commander fit to give them, saved points buy nothing', () => {
    expect(() => upkeep(5, {}, { gundam: commander(60, { morale: 'routed' }) }).order('double-time', 'gm')).toThrow(
      'need a Commander',
    );
    expect(upkeep(9).order('withdraw', 'gundam').prompt).toEqual({ kind: 'act', seat: 0 });
  });

  it('r.order-use: an Order may be repeated, on the Commander too, but not on one unit in one turn', () => {
    const table = upkeep(5).order('double-time', 'gm').order('double-time', 'gundam');

    expect(() => table.order('double-time', 'gm')).toThrow('gm has had that Order this turn');
    expect(table.order('bring-them-down', 'gm').side(0).commandPoints).toBe(2);
    expect(passRounds(table, 1).order('double-time', 'gm').side(0).commandPoints).toBe(2);
  });

  it('r.order-use: Orders go to one’s own units', () => {
    expect(() => upkeep(5).order('withdraw', 'zaku')).toThrow('for one of your units on the field');
    expect(() => upkeep(5).order('withdraw')).toThrow('for one of your units on the field');
    expect(() => upkeep(5).order('charge', 'gm')).toThrow('no such Order');
  });
});

describe('the Orders', () => {
  const shot = (table, dice = [1, 1, 1]) => table.rolling(dice).shoot('gm', 'zaku', 'low-gun').plans()[0];

  it('order.bring-them-down: the unit’s attacks penetrate, for this turn only', () => {
    const table = upkeep(1).order('bring-them-down', 'gm');

    expect(shot(table).penetration).toEqual(['Bring Them Down']);
    expect(shot(passRounds(table, 1).endOrders()).penetration).toEqual([]);
  });

  it('order.concentrate-fire: every shot rerolls a miss as if from the flank, for this turn only', () => {
    const table = upkeep(3).order('concentrate-fire');

    expect(shot(table, [1, 1, 1, 1]).attack.rerolls).toEqual(['Concentrate Fire']);
    expect(shot(passRounds(table, 1).endOrders()).attack.rerolls).toEqual([]);
  });

  it('order.concentrate-fire: a true flank shot gains no second reroll', () => {
    const table = upkeep(3, {}, { zaku: at(24, 30, north) }).order('concentrate-fire');

    expect(shot(table, [1, 1, 1, 1]).attack.rerolls).toHaveLength(1);
  });

  it('order.correction: a Routed unit becomes Steady, and regains 2 Mind', () => {
    const table = upkeep(3, { morale: 'routed', mind: { now: -4, start: 4 } }).order('correction', 'gm');

    expect(table.unit('gm')).toMatchObject({ morale: 'steady', mind: { now: -2 } });
  });

  it('order.double-time, r.double-time: woods and Leg damage do not slow the unit until its next turn begins', () => {
    const table = upkeep(1, { wounds: { leg: 1 } }, {}, { terrain: [piece('woods', 24, 14)] });

    table.order('double-time', 'gm').move('gm', 24, 14).endTurn();
    expect(table.unit('gm').effects).toMatchObject([{ id: 'double-time' }]);

    expect(() => table.endTurn().endOrders().move('gm', 24, 18)).toThrow('reaches 2');
  });

  it('r.double-time: Dangerous ground still slows it', () => {
    const table = upkeep(1, {}, {}, { terrain: [piece('minefield', 24, 14)] }).order('double-time', 'gm');

    expect(() => table.move('gm', 24, 14)).toThrow('reaches 2 (Halved: Minefield)');
  });

  it.each([
    [2, 4],
    [4, 5],
  ])('order.field-repair: a Slow action mends %d Integrity to %d', (integrity, mended) => {
    const table = upkeep(2, { integrity }).order('field-repair', 'gm');
    expect(table.unit('gm').integrity).toBe(integrity);

    table.use('gm', 'field-repair');

    expect(table.unit('gm')).toMatchObject({ integrity: mended, turn: { actionsLeft: 0 } });
  });

  it('order.field-repair, r.order-use: unused, it lapses with the turn', () => {
    const table = passRounds(upkeep(2, { integrity: 2 }).order('field-repair', 'gm'), 1).endOrders();

    expect(() => table.use('gm', 'field-repair')).toThrow('no such ability');
  });

  it('order.get-to-cover: units in the open are In Cover through the opponent’s next turn', () => {
    const table = upkeep(3).order('get-to-cover');
    const reply = () => table.endTurn().rolling([1, 1]).shoot('zaku', 'gm', 'medium-gun').plans()[0];
    expect(shot(table).situation.cover).toBe('unobstructed');

    expect(reply()).toMatchObject({
      situation: { cover: 'in-cover', coverReasons: ['Get to Cover'] },
      armour: { dice: 3 },
    });
    table.endTurn().endOrders();
    expect(reply().situation.cover).toBe('unobstructed');
  });

  it('order.incoming, r.incoming: each unit in the quarter, friend or foe, takes 6 damage on a 1 to 4', () => {
    const table = upkeep(10, {}, { gundam2: at(10, 10, south), gundam3: at(10, 30, south, { seat: 1 }) });

    table.rolling([5], [4], [6], [1]).send({ type: 'order', order: 'incoming', quarter: 'A' });

    expect(table.state.units.map(({ integrity }) => integrity)).toEqual([8, 5, 2, 4, 2]);
    expect(table.side(0).commandPoints).toBe(0);
  });

  it('order.resupply, r.ammo: reloads all the unit’s weapons, but restores none that is used up', () => {
    const ammunition = { 'heavy-bazooka': 'empty', rockets: 'empty', sturmfaust: 'spent' };
    const table = upkeep(2, { weapons: ['low-gun', ...Object.keys(ammunition)], ammunition }).order('resupply', 'gm');

    expect(table.unit('gm').ammunition).toEqual({ sturmfaust: 'spent' });
  });

  it('order.we-have-reserves, r.reserves: a lost unit returns whole in its zone, with a new pilot, and may act', () => {
    const wreck = { status: 'destroyed', integrity: 0, shield: 0, wounds: { leg: 2 }, morale: 'routed' };
    const table = upkeep(4, wreck).rolling([2, 5]).order('we-have-reserves', 'gm');
    expect(() => deploy(table, 'gm', 24, 20)).toThrow('deployment zone');

    deploy(table, 'gm', 24, 6).move('gm', 24, 10);

    expect(table.unit('gm')).toMatchObject({
      integrity: 5,
      shield: 3,
      morale: 'steady',
      health: { now: 2 },
      mind: { now: 5 },
    });
    expect(table.side(0).commandPoints).toBe(0);
  });

  it('order.we-have-reserves: only a destroyed unit of 200 base points or less', () => {
    const recall = (gm) => upkeep(4, gm).rolling([3, 3]).order('we-have-reserves', 'gm');

    expect(recall({ status: 'destroyed', profile: { printedCost: 200 } }).prompt.kind).toBe('deploy');
    expect(() => recall({ status: 'destroyed', profile: { printedCost: 210 } })).toThrow(
      'worth 210 base points; the limit is 200',
    );
    expect(() => recall({ status: 'fled' })).toThrow('one of your destroyed units');
  });

  it('order.withdraw, r.withdraw: the unit leaves with no roll, and the enemy scores nothing', () => {
    const table = upkeep(3).order('withdraw', 'gm');

    expect(table.unit('gm').status).toBe('withdrawn');
    expect(table.side(1).pointsDestroyed).toBe(0);
  });
});
