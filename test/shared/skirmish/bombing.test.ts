import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { armoured, bare, optionsOf, PASS, rollsMade } from '../../support/duel';
import { passRounds, piece } from '../../support/scenario';

const MISS = [1, 1, 1];
const loaded = (more = {}) => ({ altitude: 'high', weapons: ['bombs', 'bombs-2'], ...more });

/** A Fly Manta whose run north goes from z = 20 to z = 29. */
const raid = (targets, manta = {}, settings = {}) =>
  battle({ manta: at(24, 20, north, loaded(manta)), ...targets }, settings);
const run = (table, weapon = 'bombs', heading = north) =>
  table.send({ type: 'bomb-run', unit: 'manta', weapon, heading });

/** Its base is crossed, and clear of both ends of the run. */
const under = (unit = bare(), side = 1, facing = south) => at(24 + 3 * side, 24.5, facing, unit);
const targetsOf = (table) => table.plans().map(({ target }) => target);

describe('a Bombing Run', () => {
  it('air.bomb-run, r.bombs: its full Move in a straight line, as one Fast action, once a turn', () => {
    const table = run(raid({ dom: under(), dom2: at(27, 33.5) }).rolling(MISS));

    expect(table.unit('manta')).toMatchObject({ pose: { x: 24, z: 29 }, turn: { actionsLeft: 1 } });
    expect(() => run(table, 'bombs-2')).toThrow('has made its Bombing Run this turn');
  });

  it('air.bomb-run: it goes forward, and stays on the table', () => {
    expect(() => run(raid({ dom: at(28.5, 23) }), 'bombs', east)).toThrow('60° at most');
    expect(() => run(raid({ manta: at(24, 64, north, loaded()), dom: at(27, 68) }))).toThrow('the table ends');
  });

  it('air.bomb-run: it may be made low, over what is too short to hit', () => {
    expect(targetsOf(run(raid({ magella: under() }, { altitude: 'low' }).rolling(MISS)))).toEqual(['magella']);
    expect(() => run(raid({ dom: under() }, { altitude: 'low' }))).toThrow('would hit dom');
    expect(() => run(raid({ dom: under() }, { altitude: 'landed' }))).toThrow('in flight');
  });

  it('air.bomb-run, r.edges: a run that would end on a base flies on to clear it', () => {
    const { z } = run(raid({ dom: at(24, 29, south, bare()) }).rolling(MISS)).unit('manta').pose;

    expect(z).toBeGreaterThanOrEqual(29 + BASE);
    expect(z).toBeLessThan(29.3 + BASE);
  });

  it('ability.bomber: no other unit makes a run, and bombs are dropped no other way', () => {
    expect(() => run(raid({ dom: under() }, { profile: { abilities: [] } }))).toThrow('Only a Bomber');
    expect(() => raid({ dom: under() }).shoot('manta', 'dom', 'bombs')).toThrow('only in a Bombing Run');
  });

  it('ability.bomber, r.bombs: each load costs 10 and 30', () => {
    const points = (weapons) => raid({ dom: under() }, { weapons }).state.terms.sheets.manta.points;

    expect(
      [points(['bombs']), points(['bombs', 'bombs-2']), points(['napalm'])].map((cost) => cost - points([])),
    ).toEqual([40, 80, 40]);
  });

  it('air.bomb-targets: every base that it crosses is attacked, friend or foe', () => {
    const beside = (gap) => ({ gm: under(bare(), -1), dom: at(24 + BASE + gap, 25, south, bare()) });

    expect(targetsOf(run(raid(beside(-0.1)).rolling(MISS, MISS)))).toEqual(['gm', 'dom']);
    expect(targetsOf(run(raid(beside(0.1)).rolling(MISS)))).toEqual(['gm']);
  });

  it('air.bomb-airborne: an aircraft is bombed only on the ground', () => {
    const bombed = (altitude, ...dice) =>
      targetsOf(run(raid({ dom: under(), dopp: under({ altitude }, -1) }).rolling(MISS, ...dice)));

    expect([bombed('high'), bombed('low'), bombed('landed', MISS).toSorted()]).toEqual([
      ['dom'],
      ['dom'],
      ['dom', 'dopp'],
    ]);
  });

  it('air.bomb-modifiers, r.bombs: a target that faces away has its shield and is not flanked, and range plays no part', () => {
    const [plan] = run(raid({ dom: under(armoured(3, 4, { shield: 'medium' }), 1, north) }).rolling(MISS)).plans();

    expect(plan).toMatchObject({ armour: { dice: 2 }, shield: { dice: 2 } });
    expect(plan.attack.rerolls).toHaveLength(1);
  });

  it('r.bombs: a miss on a friend must be rolled again', () => {
    const offered = (name) =>
      optionsOf(run(raid({ [name]: under(), zaku: at(66, 66) }, {}, { askEverything: true }).rolling([1, 1])));

    expect([offered('gm'), offered('dom')]).toEqual([
      ['die-1', 'die-2'],
      ['die-1', 'die-2', 'keep'],
    ]);
  });

  it('air.bomb-load: each run uses one load, for good', () => {
    const table = run(raid({ dom: under(), dom2: at(27, 42.5, south, bare()) }).rolling(MISS));
    expect(() => table.reload('manta', 'bombs')).toThrow('Bombs');
    passRounds(table, 1).drift('manta', 24, 38);

    expect(() => run(table)).toThrow('used up');
    expect(targetsOf(run(table.rolling(MISS), 'bombs-2'))).toEqual(['dom2']);
  });

  it('air.bomb-load: each load fills a Transport slot', () => {
    const abilities = [{ id: 'bomber' }, { id: 'mobile-suit-transport' }];
    const table = raid(
      { gm: at(30, 20), gm2: at(18, 20), dom: at(66, 66) },
      { altitude: 'low', profile: { abilities, transport: 3 } },
    );

    expect(() => table.manoeuvre('manta', 'load', 'gm').manoeuvre('manta', 'load', 'gm2')).toThrow('manta is full');
  });

  it('air.bomb-standard, r.bombs: two dice at 5+ for 3 each, with Blast on those beside the run', () => {
    const table = raid({ dom: under(), dom2: under(bare(), -1), dom3: at(33, 24.5, south, bare()) });
    table.rolling([4, 4], [5], [1], MISS, PASS);

    run(table);

    expect(['dom', 'dom2', 'dom3'].map((name) => table.unit(name).integrity)).toEqual([9, 12, 11]);
  });

  it('air.bomb-napalm: two dice at 4+ for 2 each, and the target burns', () => {
    const table = run(raid({ dom: under() }, { weapons: ['napalm'] }).rolling([4, 5]), 'napalm');

    expect(table.unit('dom')).toMatchObject({ integrity: 8, effects: [{ id: 'burning' }] });
  });

  it('r.night: bombing needs no light', () => {
    expect(targetsOf(run(raid({ dom: under() }, {}, { options: { time: 'night' } }).rolling(MISS)))).toEqual(['dom']);
  });

  it('example.bomb-run, example.bomb-gm, example.bomb-zaku, example.bomb-dom: a friend, a Zaku in woods and a Dom', () => {
    const noShield = { shield: null, abilities: [] };
    const table = battle(
      {
        zaku: at(19.8, 25, south, { profile: { ...noShield, armour: { dice: 2, on: 5 } } }),
        gm: at(28.5, 22, north, { profile: { ...noShield, integrity: 5 } }),
        dom: at(28.5, 27, south, { profile: { integrity: 5 } }),
        manta: at(24, 11, north, loaded()),
      },
      { terrain: [piece('woods', 18, 25, [8, 4, 8])] },
    );
    table.endTurn().drift('manta', 24, 20);
    const [gm, zaku, dom] = [
      [3, 6, 2, 1, 1, 1],
      [5, 2, 1, 5, 1],
      [5, 5, 1, 2, 4],
    ];

    run(table.rolling(gm, zaku, dom, PASS, PASS));

    expect(table.plans().map(({ target, armour }) => [target, armour.dice])).toEqual([
      ['gm', 2],
      ['zaku', 2],
      ['dom', 2],
    ]);
    expect(['gm', 'zaku', 'dom'].map((name) => table.unit(name).integrity)).toEqual([2, 4, 0]);
    expect(table.events.filter(({ type }) => type === 'wound')).toMatchObject([{ unit: 'gm' }]);
    expect(rollsMade(table, 'Morale').join()).toContain('gm');
    expect(table.unit('manta')).toMatchObject({ pose: { z: 29 }, turn: { actionsLeft: 1 } });
    expect(table.unit('manta').ammunition).toEqual({ bombs: 'spent' });
  });
});
