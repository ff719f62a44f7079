import { expect, it } from 'vitest';
import { at, battle, east, north, south, west } from '../../support/battle';
import { PASS, rollsMade } from '../../support/duel';

// The report skips many rolls, so each moment is laid out afresh. It never uses Solid Defence.
const plain = (differences = {}) => ({ profile: { abilities: [] }, ...differences });
const sanders = (differences = {}) =>
  plain({ weapons: ['heavy-bazooka'], commander: true, traits: ['leader'], ...differences });
const decalle = (differences = {}) => ({ weapons: ['gatling'], commander: true, ...differences });

/** Suits out of everybody's way, looking at nothing. */
const standingBy = (names, z, facing, differences = {}) =>
  Object.fromEntries(names.map((name, index) => [name, at(40 + index * 7, z, facing, differences)]));
const lost = (...names) => standingBy(names, 36, north, { status: 'destroyed' });
const checkers = (table) => table.rolls('Morale').map(({ unit }) => unit);

it('example.report-long-shot: a bazooka beyond its range kills a Dom that no friend sees fall', () => {
  const table = battle({
    gundam: at(12, 6, north, sanders()),
    dom: at(12, 50, south),
    ...standingBy(['dom2', 'dom3'], 68, north),
  });

  table.rolling([5], [5, 4, 2], [4]).shoot('gundam', 'dom', 'heavy-bazooka');

  expect(table.rolls('Armour')[0].needs).toEqual([6, 6, 6]);
  expect(table.unit('dom').status).toBe('destroyed');
  expect(checkers(table)).toEqual([]);
});

const emptyBazooka = () =>
  battle(
    {
      gundam: at(12, 6, north, sanders({ ammunition: { 'heavy-bazooka': 'empty' } })),
      gm: at(30, 6),
      dom: at(12, 30, south),
    },
    { commandPoints: 4 },
  );

it('example.report-resupply, example.report-miss: Resupply costs 2, and the reloaded bazooka misses and is empty', () => {
  const table = emptyBazooka().order('resupply', 'gundam').endOrders();
  expect(table.side(0).commandPoints).toBe(2);

  table.rolling([1]).shoot('gundam', 'dom', 'heavy-bazooka');

  expect(table.unit('dom').integrity).toBe(5);
  expect(table.unit('gundam').ammunition).toEqual({ 'heavy-bazooka': 'empty' });
});

it('example.report-two-orders: 4 Command Points buy Resupply and Bring Them Down, with 1 over', () => {
  expect(emptyBazooka().order('resupply', 'gundam').order('bring-them-down', 'gm').side(0).commandPoints).toBe(1);
});

it('example.report-gatling: five penetrating hits become 2 damage with a Shield Break', () => {
  const table = battle(
    { 'gouf-custom': at(12, 50, south, decalle()), cannon: at(12, 26, north, plain()) },
    { commandPoints: 1 },
  );

  table.order('bring-them-down', 'gouf-custom');
  table.rolling([5], [4, 4, 6, 5, 6], [4], [5, 5], [5, 5]).shoot('gouf-custom', 'cannon', 'gatling').choose('break');

  expect(table.unit('cannon')).toMatchObject({ integrity: 3, shield: 0, wounds: { leg: 0, arm: 0, head: 0 } });
});

it('example.report-bazooka: a GM gives up its shield to take 2', () => {
  const table = battle({ dom: at(12, 50, south, { weapons: ['heavy-bazooka'] }), gm: at(12, 26, north, plain()) });

  table.rolling([4], [5], [5, 4], [5, 1]).shoot('dom', 'gm', 'heavy-bazooka').choose('break');

  expect(table.unit('gm')).toMatchObject({ integrity: 3, shield: 0 });
});

const ninetyAtSanders = (gundam = {}, settings = {}) =>
  battle(
    {
      dom: at(12, 50, south, { weapons: ['low-gun'] }),
      gundam: at(12, 26, north, sanders(gundam)),
      gouf: at(60, 66, north, decalle()),
    },
    settings,
  );

it('example.report-peppering: a 90 mm does 3 at the very most, and no critical', () => {
  const table = ninetyAtSanders()
    .rolling([6, 6, 6], [1, 1, 1], [1, 1])
    .shoot('dom', 'gundam', 'low-gun')
    .choose('keep');

  expect(table.unit('gundam')).toMatchObject({ integrity: 5, wounds: { leg: 0, arm: 0, head: 0 } });
});

it('example.report-perfect-rounds: with the check declined there is no Shield Break, and with it 3 becomes 1', () => {
  const threeSixes = () =>
    ninetyAtSanders({}, { commandPoints: 1, askEverything: true })
      .order('bring-them-down', 'dom')
      .rolling([6, 6, 6])
      .shoot('dom', 'gundam', 'low-gun');

  expect(threeSixes().rolling([6, 6, 6]).choose('decline').unit('gundam')).toMatchObject({ integrity: 5, shield: 3 });
  expect(threeSixes().rolling([4], [6, 6, 6], [6, 6]).choose('check').choose('break').unit('gundam').integrity).toBe(7);
});

it('example.report-nibbled: against plain fire the shield breaks with no check', () => {
  const table = ninetyAtSanders({ integrity: 3 })
    .rolling([4, 4, 4], [1, 1, 1], [1, 1])
    .shoot('dom', 'gundam', 'low-gun');

  expect(table.choose('break').unit('gundam')).toMatchObject({ integrity: 2, shield: 0 });
});

it('example.report-beam: a beam gun takes a Dom from 5 to 2', () => {
  const table = battle({ gm: at(12, 26, north, { weapons: ['beam-rifle'] }), dom: at(12, 50, south) });

  expect(table.rolling([4], [5, 5]).shoot('gm', 'dom', 'beam-rifle').unit('dom').integrity).toBe(2);
});

it('example.report-three-sixes, example.report-witness: three sixes kill a Dom, and the one that sees it Wavers', () => {
  const table = battle(
    {
      gm: at(12, 26, north, { weapons: ['low-gun'] }),
      gundam: at(40, 6, north, sanders()),
      dom: at(12, 50, south, { integrity: 3 }),
      dom2: at(30, 50, west),
      ...standingBy(['dom3', 'zaku'], 68, north),
    },
    { commandPoints: 1 },
  );

  table.order('bring-them-down', 'gm').rolling([6, 6, 6], [6, 6], [4], [2, 3]).shoot('gm', 'dom', 'low-gun');

  expect(table.unit('dom').status).toBe('destroyed');
  expect(checkers(table)).toEqual(['dom2']);
  expect(table.unit('dom2').morale).toBe('wavering');
});

it('example.report-two-kills: the two damaged suits fall, and their friends hold', () => {
  const table = battle({
    'gouf-custom': at(12, 50, south, decalle()),
    dom: at(30, 50, south, { weapons: ['heavy-bazooka'] }),
    cannon: at(12, 26, north, { integrity: 3, shield: 0 }),
    gm: at(30, 26, north, { integrity: 3, shield: 0 }),
    gm2: at(21, 10, north),
    ...standingBy(['gundam', 'gm3', 'gm4', 'cannon2'], 4, south),
  });

  table.rolling([5], [4, 4, 4, 1, 1], [1, 1], [4], PASS).shoot('gouf-custom', 'cannon', 'gatling').idle('gouf-custom');
  table.rolling([3], [1, 1], [4], PASS).shoot('dom', 'gm', 'heavy-bazooka');

  expect(['cannon', 'gm'].map((name) => table.unit(name).status)).toEqual(['destroyed', 'destroyed']);
  expect(table.unit('gm2').morale).toBe('steady');
});

it('example.report-gundam-falls: two witnesses Waver, Hayase holds, and there are no more Orders', () => {
  const table = battle({
    dom: at(24, 50, south, { weapons: ['heavy-bazooka'] }),
    gundam: at(24, 26, north, sanders({ integrity: 2, shield: 0 })),
    gm: at(14, 12),
    gm2: at(34, 12),
    cannon: at(24, 8),
  });
  table.side(0).commandPoints = 3;

  table.rolling([4], [5, 5, 5], [4], [2, 3], [3, 3], [4, 4]).shoot('dom', 'gundam', 'heavy-bazooka');

  expect(['gm', 'gm2', 'cannon'].map((name) => table.unit(name).morale)).toEqual(['wavering', 'wavering', 'steady']);
  expect(table.endTurn().prompt).toEqual({ kind: 'act', seat: 0 });
});

it('example.report-cannon: the third loss of seven brings no check for half the force', () => {
  const table = battle({
    cannon: at(12, 10, north, { weapons: ['heavy-cannon'] }),
    dom: at(12, 50, south),
    ...lost('dom2', 'dom3'),
    ...standingBy(['dom4', 'zaku', 'zaku2', 'gouf-custom'], 68, north),
  });

  table.rolling([6], [6, 6], [4]).shoot('cannon', 'dom', 'heavy-cannon');

  expect(table.unit('dom').status).toBe('destroyed');
  expect(checkers(table)).toEqual([]);
});

it('example.report-gouf: a Shield Break leaves Decalle on 1, and she must check', () => {
  const table = battle({
    gm: at(12, 26, north, { weapons: ['beam-rifle'] }),
    'gouf-custom': at(12, 50, south, decalle({ integrity: 2 })),
  });

  table.rolling([4], [4], [1, 1], [1, 1]).shoot('gm', 'gouf-custom', 'beam-rifle').rolling(PASS).choose('break');

  expect(table.unit('gouf-custom')).toMatchObject({ integrity: 1, shield: 0 });
  expect(checkers(table)).toEqual(['gouf-custom']);
});

function stabbCharges(others = {}) {
  const stabb = at(12, 50, south, { weapons: ['heavy-bazooka', 'heat-blade'] });
  const table = battle({ dom: stabb, cannon: at(12, 36, north, { integrity: 3 }), ...others });
  return table.switchTo('dom', 'heat-blade').charge('dom', 'cannon');
}

it('example.report-heat-rod: Stabb draws, charges and kills with One Strike, and Hayase escapes shaken', () => {
  const table = stabbCharges().rolling([6], [1], [6, 6, 6], [6]).choose('one-strike');

  expect(table.unit('cannon')).toMatchObject({ status: 'destroyed', health: { now: 4 }, mind: { now: 3 } });
});

it('example.report-break-point: the fourth loss of seven has all check, and the Wavering are Routed', () => {
  const table = stabbCharges({
    ...lost('gundam', 'gm4', 'cannon2'),
    gm: at(40, 20, east, { morale: 'wavering', integrity: 1 }),
    gm2: at(50, 20, east, { morale: 'wavering', integrity: 2 }),
    gm3: at(60, 20, east),
  });

  table.rolling([6], [1], [6, 6, 6], [6], [3, 4], [3, 4], [3, 4]).choose('one-strike');

  expect(['gm', 'gm2', 'gm3'].map((name) => table.unit(name).morale)).toEqual(['routed', 'routed', 'steady']);
});

it('example.report-saber: Stabb survives a One Strike on 1, and Falls Back', () => {
  const table = battle({
    gm: at(12, 30, north, { weapons: ['beam-saber'] }),
    dom: at(12, 40, south, { weapons: ['heat-blade'] }),
  });

  table.rolling([4, 4], [3]).charge('gm', 'dom').rolling([3], [4, 4, 4]).choose('one-strike');
  table.rolling([1, 1], PASS).choose('heat-blade');

  expect(table.unit('dom')).toMatchObject({ integrity: 1, pose: { z: 50 } });
});

it('example.report-rout: the two Routed GMs run for their zone and leave', () => {
  const routed = { morale: 'routed' };
  const table = battle({
    gm: at(12, 15, north, routed),
    gm2: at(24, 14, north, routed),
    gm3: at(60, 30),
    dom: at(12, 60),
  });
  table.side(0).halfForceChecked = true;

  table.rolling([2]).idle('gm').rolling([3]).idle('gm2');

  expect(['gm', 'gm2'].map((name) => table.unit(name).status)).toEqual(['fled', 'fled']);
});

it('example.report-finale: two Zakus in concert, then the Gatling, finish the last GM', () => {
  const gun = { weapons: ['medium-gun'] };
  const table = battle({
    zaku: at(18, 46, south, gun),
    zaku2: at(26, 46, south, gun),
    'gouf-custom': at(36, 48, south, decalle()),
    gm: at(24, 26, north, { shield: 0 }),
  });

  table.rolling([4, 1, 1], [1, 1]).shoot('zaku', 'gm', 'medium-gun').idle('zaku');
  table.rolling([4, 1, 1], [4, 1]).shoot('zaku2', 'gm', 'medium-gun').idle('zaku2');
  table.rolling([6], [4, 4, 3, 5, 5, 6], [4, 1], [4]).shoot('gouf-custom', 'gm', 'gatling');

  expect(table.rolls('Attack')[0].needs).toEqual([4, 4, 4, 5, 6, 6]);
  expect(rollsMade(table).at(-1)).toBe('gm: Destruction Table');
  expect(table.events.at(-1).type).toBe('ended');
});
