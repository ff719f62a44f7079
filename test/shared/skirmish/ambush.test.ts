import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { optionsOf } from '../../support/duel';
import { deployment, passRounds, piece, suit } from '../../support/scenario';

const having = (...ids) => ({ profile: { abilities: ids.map((id) => ({ id })) } });
const hidden = (more = having('ambush')) => at(0, 0, north, { status: 'reserve', ...more });
const lake = { terrain: [piece('lake', 30, 30)] };

/** Zeon's Upkeep, with its reserves waiting to be named. */
const upkeep = (reserves = { dom: hidden() }, settings = {}) =>
  battle({ gm: at(6, 6), zaku: at(66, 66), ...reserves }, settings).endTurn();

/** How an Ambush in the middle of the table goes on each face of the die. */
const outcomes = (reserves, settings) =>
  [1, 2, 3, 4, 5, 6]
    .map((face) => {
      const table = upkeep({ dom: hidden(), ...reserves }, settings)
        .rolling([face])
        .place('dom', 30, 30);
      return table.unit('dom').status === 'reserve' ? 'fails' : table.prompt.purpose === 'shift' ? 'shifted' : 'exact';
    })
    .join(' ');

describe('reserves', () => {
  const hold = (unit, settings = {}) =>
    deployment({ federation: [suit('gm')], zeon: [unit, suit('zaku-ii')], ...settings })
      .send({ type: 'auto-deploy' })
      .send({ type: 'hold', unit: 'b1' });

  it('setup.reserve, r.ambush: a unit held back in deployment may arrive from the first Upkeep on', () => {
    const table = hold(suit('efreet-nacht')).send({ type: 'auto-deploy' });

    expect(table.unit('b1').status).toBe('reserve');
    expect([table.state.round, table.state.seat]).toEqual([1, 0]);
    expect(table.prompt).toMatchObject({ purpose: 'ambush', seat: 1, units: ['b1'] });
  });

  it('ambush.who: a unit with no way to Ambush has to deploy', () => {
    expect(() => hold(suit('dom'))).toThrow('Dom has no way to Ambush');
    expect(() => hold(suit('acguy'))).toThrow('this table has none');
    expect(hold(suit('acguy'), { terrain: [piece('lake', 24, 24)] }).unit('b1').status).toBe('reserve');
  });

  it.each(['ambush', 'parachute-pack', 'stealth'])(
    'ability.ambush, ability.parachute-pack, ability.stealth: with %s it arrives on dry land',
    (id) => {
      expect(
        upkeep({ dom: hidden(having(id)) })
          .rolling([4])
          .place('dom', 30, 30)
          .unit('dom').status,
      ).toBe('fielded');
    },
  );

  it('r.wipe: a player with only reserves has one turn to bring them on', () => {
    const waiting = () => battle({ gm: at(6, 6), dom: hidden() }).endTurn();

    expect(waiting().result).toBeNull();
    expect(waiting().rolling([4]).place('dom', 30, 30).endTurn().result).toBeNull();
    expect(waiting().rolling([1]).place('dom', 30, 30).result.winners).toEqual([0]);
    expect(waiting().pass().result.winners).toEqual([0]);
  });

  it('example.turn-upkeep: Lalah keeps the Acguy back, and spends her one point on Double Time', () => {
    const table = upkeep(
      { acguy: hidden({}), zaku: at(66, 66, north, { commander: true }), dom: at(50, 66) },
      lake,
    ).pass();
    expect(table.side(1).commandPoints).toBe(1);

    table.order('double-time', 'dom');

    expect([table.side(1).commandPoints, table.unit('acguy').status, table.prompt.kind]).toEqual([0, 'reserve', 'act']);
  });
});

describe('an Ambush', () => {
  it('ambush.when, r.ambush: every player may try in every Upkeep, the active one first', () => {
    const table = upkeep({ dom: hidden(), gundam: hidden() });
    const asked = [
      table.prompt.seat,
      table.pass().prompt.seat,
      table.pass().endTurn().prompt.seat,
      table.pass().prompt.seat,
    ];

    expect(asked).toEqual([1, 0, 0, 1]);
    expect(() => table.pass().place('gundam', 30, 30)).toThrow('Act with a unit');
  });

  it('ambush.points: all spots are named, 6 apart, before a die is rolled for each', () => {
    const table = upkeep({ dom: hidden(), dom2: hidden(), dom3: hidden() }).place('dom', 30, 30);

    expect(() => table.place('dom2', 35.9 + BASE, 30)).toThrow('at least 6 apart');
    table
      .place('dom2', 36 + BASE, 30)
      .rolling([1], [4])
      .pass();
    expect(['dom', 'dom2', 'dom3'].map((name) => table.unit(name).status)).toEqual(['reserve', 'fielded', 'reserve']);
  });

  it('ambush.legal: anywhere that it can stand, the enemy’s zone included', () => {
    const table = upkeep(undefined, lake);

    expect(() => table.place('dom', 30, 30)).toThrow('Sheer');
    expect(() => table.place('dom', 8, 6)).toThrow('would overlap gm');
    expect(table.rolling([4]).place('dom', 20, 6).unit('dom').pose).toMatchObject({ x: 20, z: 6 });
  });

  it('ambush.legal, ability.amphibious: an Amphibious unit comes only from water 6 across', () => {
    const table = upkeep(
      { acguy: hidden({}) },
      { terrain: [piece('river', 30, 30, [16, 0.05, 6]), piece('river', 30, 50, [16, 0.05, 5.9])] },
    );

    for (const z of [15, 50]) expect(() => table.place('acguy', 30, z)).toThrow('only from water at least 6');
    expect(table.rolling([4]).place('acguy', 30, 30).unit('acguy').status).toBe('fielded');
  });

  it('ability.amphibious: no water slows it, and it may stop in the deep', () => {
    const wade = (name, kind) =>
      battle({ [name]: at(30, 22), gm: at(6, 6) }, { terrain: [piece(kind, 30, 28)] }).move(name, 30, 26);

    for (const kind of ['river', 'shallows']) expect(wade('acguy', kind).unit('acguy').pose.z).toBe(26);
    expect(() => wade('zaku', 'river')).toThrow('It is Sheer');
    expect(() => wade('acguy', 'rubble')).toThrow('Halved');
  });

  it('ambush.failed, ambush.displaced, ambush.surprise: 1 fails, 2 or 3 goes astray, and 4 is on the spot', () => {
    expect(outcomes()).toBe('fails shifted shifted exact exact exact');
  });

  it('ambush.failed, r.ambush: it has one try a turn', () => {
    const table = upkeep().rolling([1]).place('dom', 30, 30);

    expect(table.prompt).toEqual({ kind: 'act', seat: 1 });
    expect(table.endTurn().prompt).toMatchObject({ purpose: 'ambush', units: ['dom'] });
  });

  it('ambush.displaced, r.ambush: the opponent moves it up to 12, to a legal spot, and its owner turns it', () => {
    const table = upkeep(undefined, { terrain: [piece('pond', 20, 30)] })
      .rolling([3])
      .place('dom', 30, 30);

    expect(table.prompt.seat).toBe(0);
    expect(() => table.place('dom', 42.1, 30)).toThrow('too far');
    expect(() => table.place('dom', 20, 30)).toThrow('Sheer');
    expect(table.place('dom', 42, 30, { facing: south }).prompt.seat).toBe(1);
    expect(() => table.place('dom', 41, 30)).toThrow('too far');
    expect(table.place('dom', 42, 30, { facing: east }).unit('dom').pose).toMatchObject({ x: 42, z: 30, facing: east });
  });

  it('r.ambush: an Amphibious unit cannot be moved out of the water', () => {
    const table = upkeep({ acguy: hidden({}) }, lake)
      .rolling([2])
      .place('acguy', 30, 30);

    expect(() => table.place('acguy', 30, 41)).toThrow('only from water');
    expect(table.pass().unit('acguy').pose).toMatchObject({ x: 30, z: 30 });
  });

  it('r.ambush: one whose spot has been taken arrives beside it, and still in the water', () => {
    const table = upkeep({ dom: hidden(), acguy: hidden({}) }, { terrain: [piece('shallows', 30, 30, [16, 0.05, 6])] });
    table.place('dom', 41, 30).rolling([2]).place('acguy', 30, 30).place('dom', 30, 30);

    const { pose } = table.rolling([4]).pass().unit('acguy');

    expect(Math.hypot(pose.x - 30, pose.z - 30)).toBeGreaterThanOrEqual(BASE);
    expect(Math.abs(pose.z - 30)).toBeLessThanOrEqual(3);
  });

  it('r.dangerous: it is hurt by the ground that it ends on, once', () => {
    const mined = (face) =>
      upkeep(undefined, { terrain: [piece('minefield', 30, 30)] })
        .rolling([face])
        .place('dom', 30, 30);
    const ends = [mined(4), mined(2).pass(), mined(2).place('dom', 30, 41).pass()];

    expect(ends.map((table) => table.unit('dom').integrity)).toEqual([4, 4, 5]);
  });

  it('r.ambush: arriving in close combat range is no Charge', () => {
    expect(optionsOf(upkeep().rolling([4]).place('dom', 11, 6))).toEqual(['fight', 'fall-back']);
  });

  it('ambush.act: it has both its actions at once, or in its owner’s next turn', () => {
    const atOnce = upkeep().rolling([4]).place('dom', 30, 30);
    const later = upkeep().pass().endTurn().rolling([4]).place('dom', 30, 30);

    expect(() => later.boost('dom', 30, 40)).toThrow('not the turn');
    for (const table of [atOnce, later.endTurn()]) expect(table.boost('dom', 30, 40).unit('dom').pose.z).toBe(40);
  });

  it('a unit does not Drift in the turn that it arrives', () => {
    const table = upkeep(undefined, { theatre: 'space' }).rolling([4]).place('dom', 30, 30, { drift: east });

    expect(table.unit('dom').pose.x).toBe(30);
    expect(passRounds(table, 1).unit('dom').pose.x).toBe(40);
  });
});

describe('what helps and hinders it', () => {
  const minovsky = { options: { environment: 'minovsky' } };
  const scouts = { truck: at(20, 6), truck2: at(30, 6) };

  it('ability.scout, r.ambush: each enemy Scout on the field takes 1 off the roll', () => {
    expect(outcomes({ truck: scouts.truck })).toBe('fails fails shifted shifted exact exact');
    expect(outcomes(scouts)).toBe('fails fails fails shifted shifted exact');
    expect(outcomes({ truck: at(20, 6, north, { seat: 1 }), truck2: at(30, 6, north, { status: 'destroyed' }) })).toBe(
      outcomes(),
    );
  });

  it('env.minovsky: it fails on 1 to 3 and is exact only on a 6, and Scouts add nothing', () => {
    expect(outcomes(scouts, minovsky)).toBe('fails fails fails shifted shifted exact');
  });

  it('trait.ambusher, r.ambusher: it may Ambush, and needs no roll whatever hinders it', () => {
    for (const settings of [{}, minovsky]) {
      const table = upkeep({ dom: hidden({ traits: ['ambusher'] }), ...scouts }, settings).place('dom', 30, 30);
      expect([table.unit('dom').status, table.prompt.kind]).toEqual(['fielded', 'act']);
    }
  });

  it('ability.hydrojets: it needs no roll from water, but does from land', () => {
    const diver = () => upkeep({ dom: hidden(having('amphibious', 'hydrojets', 'ambush')) }, { ...lake, ...minovsky });

    expect(diver().place('dom', 30, 30).unit('dom').status).toBe('fielded');
    expect(diver().rolling([3]).place('dom', 50, 30).unit('dom').status).toBe('reserve');
  });

  it('order.infiltrate: for 2 points, a reserve arrives at a legal spot with no roll', () => {
    const table = battle(
      { zaku: at(66, 66, north, { commander: true }), acguy: hidden({}), ...scouts },
      { ...lake, commandPoints: 3 },
    );

    expect(() => table.order('infiltrate', 'zaku')).toThrow('reserve');
    table.order('infiltrate', 'acguy');
    expect(() => table.place('acguy', 50, 30)).toThrow('only from water');
    expect(table.place('acguy', 30, 30).unit('acguy').status).toBe('fielded');
    expect(table.side(1).commandPoints).toBe(1);
  });
});

describe('Stealth', () => {
  const cloaked = (others = { zaku: at(66, 66) }, settings = {}, more = {}) =>
    battle({ dom: at(30, 30, north, { ...having('stealth'), ...more }), gm: at(6, 6), ...others }, settings);
  const vanish = (table) => table.use('dom', 'stealth');

  it('special.stealth, r.stealth: it goes into reserve, and comes back by Ambush as hurt and as empty as it left', () => {
    const state = { integrity: 3, ammunition: { 'heavy-bazooka': 'empty' }, inHand: 'heavy-bazooka' };
    const table = vanish(cloaked(undefined, {}, { weapons: ['heavy-bazooka', 'low-gun'], ...state }));
    expect(table.unit('dom').status).toBe('reserve');

    table.idle('zaku').endTurn().rolling([4]).place('dom', 50, 30, { weapon: 'low-gun' });

    expect(table.unit('dom')).toMatchObject({ status: 'fielded', pose: { x: 50 }, ...state });
  });

  it('special.stealth-limits: not in the turn of its Ambush', () => {
    const table = upkeep({ dom: hidden(having('stealth')) })
      .rolling([4])
      .place('dom', 30, 30);

    expect(() => vanish(table)).toThrow('in the turn of an Ambush');
    expect(vanish(passRounds(table, 1)).unit('dom').status).toBe('reserve');
  });

  it('special.stealth-limits, r.stealth: not alone on the field, with three sides, or in Battle Royale', () => {
    expect(() => vanish(cloaked({ zaku: hidden() }))).toThrow('needs another of your units');
    expect(() =>
      vanish(cloaked({ zaku: at(66, 66), gm2: at(6, 66, north, { seat: 2 }) }, { teams: [0, 1, 2] })),
    ).toThrow('more than two sides');
    expect(() => vanish(cloaked(undefined, { gameType: 'battle-royale' }))).toThrow('Battle Royale');
  });
});
