import { describe, expect, it } from 'vitest';
import { hasSight } from '#shared/skirmish/sight/sight';
import { at, BASE, battle, east, north, south, west } from '../../support/battle';
import { bare, duel, optionsOf, PASS } from '../../support/duel';
import { agreed, deploy, deployment, opening, passRounds } from '../../support/scenario';

const FACES = [1, 2, 3, 4, 5, 6];
const tableIn = (theatre) => ({ theatre, width: 48, depth: 48 });

describe('choosing and rolling', () => {
  const rolled = (setting, theatre) =>
    FACES.map(
      (face) =>
        opening({ table: tableIn(theatre), options: { [setting]: 'rolled' } }, [6, 1], [face]).state.conditions[
          setting
        ],
    );

  it.each(['planet', 'colony'])('env.minovsky, env.bad-weather, env.normal-weather: the table for a %s', (theatre) => {
    expect(rolled('environment', theatre)).toEqual([
      'minovsky',
      'minovsky',
      'bad-weather',
      'bad-weather',
      'clear',
      'clear',
    ]);
  });

  it('env.debris, env.atmosphere, env.vacuum: the table for space', () => {
    expect(rolled('environment', 'space')).toEqual(['debris', 'debris', 'atmosphere', 'atmosphere', 'clear', 'clear']);
    expect(() => agreed({ options: { environment: 'debris' } })).toThrow('only in space');
  });

  it('env.dawn, env.day, env.dusk, env.night, r.env-tables: the table for the time', () => {
    expect(rolled('time', 'planet')).toEqual(['dawn', 'day', 'day', 'dusk', 'dusk', 'night']);
  });

  it('what is chosen is not rolled for', () => {
    const options = { environment: 'minovsky', time: 'dusk' };

    expect(opening({ options }, [6, 1]).state.conditions).toEqual(options);
  });

  it.each(['colony', 'space'])('env.time-planetside: no time of day is chosen or rolled in %s', (theatre) => {
    for (const time of ['night', 'rolled'])
      expect(() => agreed({ table: tableIn(theatre), options: { time } })).toThrow('only on a planet');
  });

  it.each(['planet', 'space'])('env.normal-weather, env.vacuum: nothing is rolled or asked (%s)', (theatre) => {
    const table = passRounds(duel({ weapons: ['low-gun'] }, bare(), { theatre }), 1);

    expect(table.rolling([4, 4, 4]).shoot('gundam', 'dom', 'low-gun').unit('dom').integrity).toBe(9);
  });
});

describe('Minovsky particles', () => {
  const rerollsFromBehind = (abilities, environment = 'clear') =>
    duel({ weapons: ['low-gun'] }, bare({ facing: north, profile: { abilities } }), { options: { environment } })
      .rolling([4, 4, 4])
      .shoot('gundam', 'dom', 'low-gun')
      .plans()[0].attack.rerolls.length;
  const cockpit = [{ id: 'panoramic-cockpit' }];

  it('ability.panoramic-cockpit, env.minovsky: shots from behind get no reroll, unless the particles blind it', () => {
    expect([rerollsFromBehind([]), rerollsFromBehind(cockpit), rerollsFromBehind(cockpit, 'minovsky')]).toEqual([
      1, 0, 1,
    ]);
  });

  it('ability.panoramic-cockpit, r.no-flank: it does not bring a shield round', () => {
    const table = duel(
      { weapons: ['low-gun'] },
      bare({ facing: north, profile: { abilities: cockpit, shield: 'medium' } }),
    );

    expect(table.rolling([1, 1, 1]).shoot('gundam', 'dom', 'low-gun').plans()[0].shield).toBeNull();
  });
});

describe('Bad Weather', () => {
  const options = { environment: 'bad-weather' };
  const storm = (weapons = ['low-gun'], more = {}) => duel(bare({ weapons }), bare(), { options, ...more });
  const fire = (table, ...faces) => table.rolling(faces).shoot('gundam', 'dom', 'low-gun');

  it('env.bad-weather, r.weather: the target’s player removes one hit of a Shoot, and the attacker keeps the die', () => {
    const table = fire(storm(), 4, 1, 6);
    expect([table.prompt.seat, optionsOf(table).toSorted()]).toEqual([1, ['die-1', 'die-3', 'keep']]);

    table.choose('die-3');

    expect([table.unit('dom').integrity, table.side(0).bankedDice, table.prompt.kind]).toEqual([11, [6], 'act']);
  });

  it('env.bad-weather: three times a game, and declining uses none', () => {
    const table = fire(storm(), 4, 1, 1).choose('keep');
    fire(table, 4, 4, 4).choose('die-1').endTurn();
    fire(fire(table, 4, 4, 4).choose('die-1'), 4, 4, 4)
      .choose('die-1')
      .endTurn();

    expect(fire(table, 4, 4, 4).prompt.kind).toBe('act');
    expect(table.side(0).bankedDice).toEqual([4, 4, 4]);
  });

  it('r.weather: a kept die takes the place of another in a later attack, once', () => {
    const table = fire(fire(storm(), 6, 1, 1).choose('die-1'), 1, 1, 1);
    expect(table.prompt.seat).toBe(0);

    table.choose('6-for-die-2').choose('keep');

    expect([table.unit('dom').integrity, table.side(0).bankedDice]).toEqual([11, []]);
  });

  it('r.weather: a kept die serves in close combat, where no hit is removed', () => {
    const table = storm(['low-gun'], { gap: 6 });
    fire(table, 5, 1, 1).choose('die-1').rolling([6, 6], [1], [1, 1]).charge('gundam', 'dom');

    expect(optionsOf(table)).toContain('5-for-die-1');
    expect(table.rolling([1]).choose('5-for-die-1').unit('dom').integrity).toBe(10);
  });

  it('r.weather: one hit is removed however the Shots are split', () => {
    const table = storm(['mlrs'], { others: { dom2: at(44, 26, south, bare()) } });
    const targets = [
      { unit: 'dom', shots: 1 },
      { unit: 'dom2', shots: 4 },
    ];

    table.rolling([5]).send({ type: 'shoot', unit: 'gundam', weapon: 'mlrs', targets });
    table.rolling([5, 1, 1, 1]).choose('die-1').choose('keep');

    expect([table.unit('dom').integrity, table.unit('dom2').integrity, table.prompt.kind]).toEqual([12, 10, 'act']);
  });
});

describe('Debris Showers', () => {
  it('env.debris, r.debris: once a round, 1 damage with no defence to every unit whose centre is in one half', () => {
    const after = (face) => {
      const table = battle(
        { gm: at(10, 36.1), zaku: at(30, 60), gm2: at(50, 35.9), zaku2: at(30, 10) },
        { theatre: 'space', options: { environment: 'debris' } },
      );
      table.endTurn().rolling([face]).endTurn();
      return table.events
        .filter(({ type, change }) => type === 'integrity' && change === -1)
        .map(({ unit }) => unit)
        .join();
    };

    expect(FACES.map(after)).toEqual(['gm,zaku', 'gm,zaku', 'gm2,zaku2', 'gm2,zaku2', '', '']);
  });
});

describe('the Atmosphere Interface', () => {
  const options = { environment: 'atmosphere' };
  const CLEAR = 18 + BASE / 2;
  const orbit = (units) => battle(units, { theatre: 'space', options });
  const dive = (...dice) =>
    orbit({ zaku: at(22, 30, west, bare()), zaku2: at(50, 66), zaku3: at(60, 66), gm: at(66, 6) })
      .rolling(...dice)
      .move('zaku', 18, 30)
      .unit('zaku');

  it('env.atmosphere, r.atmosphere: nobody deploys within 18 of one edge, which is no deployment edge', () => {
    const table = deployment({ table: tableIn('space'), options });

    expect(() => deploy(table, 'a1', CLEAR - 0.1, 6)).toThrow('atmosphere');
    expect(deploy(deploy(table, 'a1', CLEAR + 0.01, 6, { drift: null }), 'b1', 44, 44).state.round).toBe(1);
  });

  it('env.atmosphere: on entering, 1 or 2 destroys it, 3 or 4 deals 3 damage, and 5 or 6 nothing', () => {
    expect([dive([1], [6]), dive([2], [6])].map(({ status }) => status)).toEqual(['destroyed', 'destroyed']);
    expect([3, 4, 5, 6].map((face) => dive([face]).integrity)).toEqual([9, 9, 12, 12]);
  });

  it('r.atmosphere: a survivor is left just outside, Drifting away', () => {
    const { pose, drift, turn } = dive([5]);

    expect(pose.x).toBeGreaterThanOrEqual(CLEAR);
    expect(pose.x).toBeLessThan(CLEAR + 0.3);
    expect([drift, turn.actionsLeft]).toEqual([east, 1]);
  });

  it('r.atmosphere: a Drift into it rolls too, once, and a rider is kept out of it', () => {
    const table = orbit({
      gm: at(66, 6),
      zaku: at(22, 30, north, { drift: west }),
      zaku2: at(22, 35, north, { carrier: 'zaku' }),
    });

    table.endTurn().rolling([3], PASS).choose('hold-on');

    expect(table.unit('zaku')).toMatchObject({ integrity: 1, drift: east });
    expect(table.unit('zaku2').pose.x).toBeGreaterThanOrEqual(CLEAR);
  });

  it('r.atmosphere: a rider is not dragged into it by a carrier that stays out', () => {
    const table = orbit({ zaku: at(27, 30, west), zaku2: at(22, 30, north, bare({ carrier: 'zaku' })), gm: at(66, 6) });

    table.move('zaku', 23, 30);

    expect([table.unit('zaku').integrity, table.unit('zaku2').integrity]).toEqual([4, 12]);
    expect(table.unit('zaku2').pose.x).toBeGreaterThanOrEqual(CLEAR);
  });
});

describe('the time of day', () => {
  /** How far, to the inch, a unit sees in a given round. */
  function sightOf(looker, time, round) {
    const table = passRounds(
      battle(
        { [looker]: at(24, 10), dom: at(24, 66, south, { seat: looker === 'zam' ? 0 : 1 }) },
        { options: { time } },
      ),
      round - 1,
    );
    const touching = (table.state.terms.sheets[looker].build.base / 25.4 + BASE) / 2;
    const sees = (gap) =>
      hasSight(table.state, table.unit(looker), {
        ...table.unit('dom'),
        pose: { x: 24, z: 10 + touching + gap, y: 0, facing: south },
      });
    return Array.from({ length: 51 }, (_, gap) => gap).findLast(sees);
  }
  const sights = (time, round) => [sightOf('gm', time, round), sightOf('tank', time, round)];
  const UNLIMITED = [50, 50];

  it('env.day: Sight has no limit', () => {
    expect([sights('day', 1), sights('day', 5)]).toEqual([UNLIMITED, UNLIMITED]);
  });

  it('env.dawn: 24 for suits and 10 for others, for four rounds', () => {
    expect([sights('dawn', 4), sights('dawn', 5)]).toEqual([[24, 10], UNLIMITED]);
  });

  it('env.dusk: 32 and 18, after four rounds', () => {
    expect([sights('dusk', 4), sights('dusk', 5)]).toEqual([UNLIMITED, [32, 18]]);
  });

  it('env.night, r.night: 24 and 10 all game, and a Mobile Armour sees as a suit does', () => {
    expect([sights('night', 1), sights('night', 5), sightOf('zam', 'night', 1)]).toEqual([[24, 10], [24, 10], 24]);
  });

  it('r.night: nothing beyond it is shot at, nor anything at High Altitude', () => {
    const table = duel(
      { weapons: ['beam-rifle'] },
      {},
      { gap: 24.1, options: { time: 'night' }, others: { dopp: at(24, 16, south, { altitude: 'high' }) } },
    );

    for (const target of ['dom', 'dopp']) expect(() => table.shoot('gundam', target, 'beam-rifle')).toThrow('dark');
  });
});
