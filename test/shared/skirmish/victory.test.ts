import { describe, expect, it } from 'vitest';
import { at, BASE, battle, north, south } from '../../support/battle';
import { deployment, passRounds, piece } from '../../support/scenario';

// With no weapons a GM is worth 170 points, a Zaku 130 and a Dom 180.
const gunner = at(24, 10, north, { weapons: ['low-gun'] });
const lastLegs = (x, z) => at(x, z, south, { integrity: 1, shield: 0 });
const kill = (table, target) => table.rolling([6, 1, 1], [1], [6]).shoot('gm', target, 'low-gun');

it.each([
  ['victory.deathmatch', 'deathmatch', [], null],
  ['victory.skirmish', 'skirmish', [3], 7],
  ['victory.objective', 'objective', [3], 5],
  ['victory.territory', 'territory', [3], 7],
])('%s: the rounds of a game of %s are settled before play', (_, gameType, dice, rounds) => {
  expect(deployment({ gameType }, dice).state.roundsRolled).toBe(rounds);
});

describe('Deathmatch', () => {
  it('victory.deathmatch: the last side with units wins, and nothing more is asked', () => {
    const table = kill(battle({ gm: gunner, zaku: lastLegs(24, 30) }), 'zaku');

    expect(table.result).toMatchObject({ winners: [0], stalemate: false });
    expect(table.prompt).toBeNull();
  });

  it('victory.deathmatch: one survivor keeps the game going', () => {
    const table = battle({ gm: gunner, zaku: lastLegs(24, 30), dom: at(60, 60), dom2: at(50, 60) });

    expect(kill(table, 'zaku').endTurn().result).toBeNull();
  });

  it.each(['skirmish', 'objective', 'territory'])('r.wipe: a side with nothing left loses a game of %s', (gameType) => {
    const table = battle({ gm: gunner, zaku: lastLegs(24, 30) }, { gameType, roundsRolled: 5 });
    Object.assign(table.side(1), { pointsDestroyed: 900, objectiveRounds: 4 });

    expect(kill(table, 'zaku').result.winners).toEqual([0]);
  });

  it('r.wipe: if both sides go at once, it is a draw', () => {
    const table = battle({ gouf: at(10, 10, north, { commander: true }), gm: at(30, 30) }, { commandPoints: 10 });

    table.rolling([1, 6], [1, 6]).send({ type: 'order', order: 'incoming', quarter: 'A' });

    expect(table.result.winners).toEqual([]);
  });
});

describe('Skirmish', () => {
  const skirmish = (units, settings = {}) => battle(units, { gameType: 'skirmish', roundsRolled: 5, ...settings });

  it('victory.skirmish, victory.choose: most points destroyed wins, once the last turn of the last round is over', () => {
    const table = skirmish({ gm: gunner, zaku: lastLegs(24, 30), dom: at(60, 60), dom2: at(50, 60) });

    passRounds(kill(table, 'zaku'), 4).endTurn();
    expect(table.result).toBeNull();

    expect(table.endTurn().result).toMatchObject({ winners: [0], reason: 'After round 5: 130 to 0 points destroyed.' });
  });

  it('r.score: equal scores are a draw, whoever has more left', () => {
    expect(passRounds(skirmish({ gm: at(10, 10), dom: at(60, 60) }), 5).result.winners).toEqual([]);
  });

  it('r.score: a unit that flees counts at its whole cost', () => {
    const routed = at(24, 6, north, { morale: 'routed', weapons: ['low-gun'] });
    const table = skirmish({ gm: routed, gm2: at(40, 6), gm3: at(50, 6), dom: at(60, 60) });

    expect(table.rolling([1]).endTurn().side(1).pointsDestroyed).toBe(190);
  });
});

describe('Objective', () => {
  const objective = (units) => battle(units, { gameType: 'objective', roundsRolled: 3 });
  const scores = (table) => [0, 1].map((seat) => table.side(seat).objectiveRounds);

  it('victory.objective: the side with most points in the zone scores each round, and wins at the target', () => {
    const table = objective({ gm: at(30, 36), dom: at(42, 36), gm2: at(10, 10) });

    expect(scores(table.endTurn())).toEqual([0, 0]);
    expect(scores(table.endTurn())).toEqual([0, 1]);
    expect(passRounds(table, 1).result).toBeNull();
    expect(passRounds(table, 1).result.winners).toEqual([1]);
  });

  it('r.objective: any part of a base within 10 counts', () => {
    const from = (gap) => scores(passRounds(objective({ gm: at(36, 36 - gap - BASE / 2), dom: at(66, 66) }), 1));

    expect([from(10), from(10.01)]).toEqual([
      [1, 0],
      [0, 0],
    ]);
  });

  it('r.objective: equal points score for nobody', () => {
    expect(scores(passRounds(objective({ gm: at(30, 36), gm2: at(42, 36, north, { seat: 1 }) }), 1))).toEqual([0, 0]);
  });

  it('r.objective: a Routed unit does not count', () => {
    const table = objective({ gm: at(30, 36), dom: at(42, 36, north, { morale: 'routed' }) });

    expect(scores(table.endTurn().rolling([6]).endTurn())).toEqual([1, 0]);
  });

  it('r.objective: the rounds need not be consecutive', () => {
    const table = passRounds(objective({ gm: at(36, 25), dom: at(66, 66) }), 2);

    expect(passRounds(table.boost('gm', 36, 20).endTurn(), 1).result).toBeNull();
    expect(table.boost('gm', 36, 25).endTurn().result.winners).toEqual([0]);
  });
});

describe('Territory', () => {
  const ending = (units) => passRounds(battle(units, { gameType: 'territory', roundsRolled: 5 }), 5).result;

  it('victory.territory: the sides deploy in opposite quarters', () => {
    const { forces } = deployment({ gameType: 'territory' }, [1]).state.terms;

    expect(forces.map(({ zone }) => zone)).toEqual([
      { from: { x: 0, z: 0 }, to: { x: 24, z: 24 } },
      { from: { x: 24, z: 24 }, to: { x: 48, z: 48 } },
    ]);
  });

  it('victory.territory, r.territory: most quarters led wins, counting each unit where its centre is', () => {
    const doms = { dom: at(60, 60), dom2: at(50, 60) };

    expect(ending({ gm: at(10, 10), gm2: at(36.1, 10), ...doms })).toMatchObject({
      winners: [0],
      reason: 'After round 5: 2 to 1 quarters led.',
    });
    expect(ending({ gm: at(10, 10), gm2: at(35.9, 10), ...doms }).winners).toEqual([1]);
  });

  it('victory.territory: a shared quarter goes to the side with more points in it', () => {
    expect(
      ending({ gm: at(10, 10), zaku: at(30, 30), gm2: at(60, 10), dom: at(60, 60), dom2: at(50, 60) }).winners,
    ).toEqual([0]);
  });

  it('r.territory: level on quarters and on points is a draw', () => {
    expect(ending({ gm: at(10, 10), gm2: at(60, 60, north, { seat: 1 }) }).winners).toEqual([]);
  });
});

describe('Stalemate', () => {
  const standOff = (settings = {}) => battle({ gm: gunner, zaku: at(24, 30, south, { shield: 0 }) }, settings);

  it('r.stalemate: after six quiet rounds, most points on the field wins', () => {
    const table = passRounds(standOff(), 5).endTurn();
    expect(table.result).toBeNull();

    expect(table.endTurn().result).toMatchObject({ winners: [0], stalemate: true });
  });

  it('r.stalemate: equal points are a draw', () => {
    const table = battle({ gm: at(10, 10), gm2: at(60, 60, north, { seat: 1 }) });

    expect(passRounds(table, 6).result).toMatchObject({ winners: [], stalemate: true });
  });

  it.each([
    ['damage', (table) => table.rolling([6, 1, 1], [1]).shoot('gm', 'zaku', 'low-gun')],
    ['a mine', (table) => table.move('gm', 24, 12)],
    ['a critical', (table) => table.rolling([6]).aim('gm', 'zaku', 'low-gun').rolling([6, 6]).choose('leg').endTurn()],
  ])('r.stalemate: %s starts the count again', (_, act) => {
    const table = act(passRounds(standOff({ terrain: [piece('minefield', 24, 16)] }), 5));

    while (!table.result) table.endTurn();

    expect(table.state.round).toBe(12);
  });

  it('r.stalemate: a shot that is blocked does not', () => {
    const table = passRounds(standOff(), 5).rolling([6, 1, 1], [6]).shoot('gm', 'zaku', 'low-gun');

    expect(passRounds(table, 1).result.stalemate).toBe(true);
  });

  it('r.stalemate: an objective game ends this way only while nobody is scoring', () => {
    const game = (gm) => battle({ gm, dom: at(66, 66) }, { gameType: 'objective', roundsRolled: 8 });

    expect(passRounds(game(at(6, 6)), 6).result).toMatchObject({ winners: [1], stalemate: true });
    expect(passRounds(game(at(36, 36)), 8).result).toMatchObject({ winners: [0], stalemate: false });
  });

  it('r.stalemate: a game of set length runs its course, and the rule can be turned off', () => {
    expect(passRounds(standOff({ gameType: 'skirmish', roundsRolled: 10 }), 9).result).toBeNull();
    expect(passRounds(standOff({ options: { stalemate: false } }), 9).result).toBeNull();
  });
});
