import { describe, expect, it } from 'vitest';
import {
  auto,
  carrying,
  character,
  clash,
  command,
  cost,
  g,
  giving,
  operation,
  SCOUT,
  sending,
  unit,
  war,
} from '../../../support/war-table';

const of = (name, stats, ...keywords) => unit(name, stats, keywords);
const WALL = unit('Wall', [0, 0, 1]);

describe('a squad effect', () => {
  it('gwar.kw-squad-all: works only if every Unit has it', () => {
    const seven = ['high-mobility', 'water', 'desert', 'raid', 'swift-strike', 'vulture', ['space-battle', 1]];
    const effectsOf = (...squad) => clash(squad, []).view(0).squads[0].effects;

    expect(effectsOf(of('A', [5, 0, 1], ...seven), of('B', [1, 1, 1], ...seven))).toHaveLength(7);
    expect(effectsOf(of('A', [5, 0, 1], ...seven), unit('B'))).toEqual([]);
    expect(
      clash([of('A', [5, 0, 1], 'raid'), unit('B')], [WALL])
        .strike()
        .count(1, 'lost'),
    ).toBe(0);
  });

  const crewed = carrying(unit('A', [5, 0, 1]), character('Ada', [0, 0, 0], ['raid']));

  it('gwar.kw-squad-set-card: is given to a Unit by its set card', () => {
    expect(clash([crewed], [WALL]).strike().count(1, 'lost')).toBe(4);
  });

  it('gwar.kw-squad-unit-effect: is then the Unit’s own, and is negated with its text', () => {
    expect(
      clash([crewed], [WALL], 'space', { hand: [giving('Jam', { negated: true })] })
        .cast('Jam', 'A')
        .strike()
        .count(1, 'lost'),
    ).toBe(0);
  });
});

describe('High Mobility', () => {
  it('gwar.kw-high-mobility: only its like can meet it, in that area', () => {
    const table = war(
      { field: [of('Jet', [1, 1, 1], 'high-mobility')] },
      { field: [WALL, of('Hawk', [1, 1, 1], 'high-mobility')] },
    );

    table
      .until('attack')
      .sortie({ space: ['Jet'] })
      .until('defend');

    expect(() => table.sortie({ space: ['Hawk', 'Wall'] })).toThrow(/Wall: Only Units with High Mobility/);
    expect(table.sortie({ space: ['Hawk'], earth: ['Wall'] }).names(1, 'space')).toEqual(['Hawk']);
  });
});

describe('Water', () => {
  const DIVER = of('Diver', [1, 1, 5], 'water');

  it('gwar.kw-water-base: keeps Bases out, on Earth only', () => {
    const defended = (area) => () =>
      war({ field: [DIVER] }, { field: [of('Fort', [0, 0, 5], 'base')] }).fight(
        { [area]: ['Diver'] },
        { [area]: ['Fort'] },
      );

    expect(defended('earth')).toThrow(/Base cannot sortie against/);
    expect(defended('space')().names(1, 'space')).toEqual(['Fort']);
  });

  it('gwar.kw-water-negate: negates the text of engaged enemies without it, on Earth only', () => {
    const keywordsIn = (area) =>
      ['Dry', 'Wet'].map(clash([DIVER], [of('Dry', [1, 1, 1], 'raid'), of('Wet', [1, 1, 1], 'water')], area).keywords);

    expect([keywordsIn('earth'), keywordsIn('space')]).toEqual([
      [[], ['water']],
      [['raid'], ['water']],
    ]);
  });
});

describe('Desert', () => {
  const met = (area, ...defenders) =>
    war({ [area]: [of('Fox', [1, 1, 5], 'desert')] }, { [area]: defenders }, 'defence').pass(2);

  it('gwar.kw-desert: rolls the enemy head by an Auto C, on Earth, unless that squad is all Desert', () => {
    const table = met('earth', unit('Head'), unit('Tail'));

    expect(table.asked).toBe('cut-in 1');
    expect([table.settle().laid('Head').rolled, table.laid('Tail').rolled]).toEqual([true, undefined]);
    expect([met('space', unit('Head')).asked, met('earth', of('Head', [1, 1, 1], 'desert')).asked]).toEqual([
      'priority 0',
      'priority 0',
    ]);
  });
});

describe('Raid', () => {
  it('gwar.kw-raid: carries what is left to the Nation, in attack only', () => {
    const squad = [of('A', [4, 1, 4], 'raid'), of('B', [1, 2, 2], 'raid')];

    expect(
      clash(squad, [unit('X', [2, 1, 3]), unit('Y', [1, 1, 2])])
        .strike()
        .count(1, 'lost'),
    ).toBe(1);
    expect(clash([WALL], squad).strike().count(0, 'lost')).toBe(0);
  });
});

describe('Swift Strike', () => {
  const swift = (name) => of(name, [3, 0, 1], 'swift-strike');

  it('gwar.kw-swift-strike: deals its damage first, in attack or defence', () => {
    expect(
      clash([swift('Fast')], [unit('Slow', [5, 0, 3])])
        .strike()
        .names(0, 'space'),
    ).toEqual(['Fast']);
    expect(
      clash([unit('Slow', [5, 0, 3])], [swift('Fast')])
        .strike()
        .names(1, 'space'),
    ).toEqual(['Fast']);
  });

  it('gwar.kw-swift-strike-destroyed: what it destroys becomes */*/* and keeps its place, so the next Unit still shoots', () => {
    const table = clash(
      [of('Fast', [3, 0, 9], 'swift-strike')],
      [carrying(unit('Slow', [5, 0, 2]), character('Ada')), unit('Tail', [7, 2, 1])],
    ).pass(2);

    expect([table.stats('Slow'), table.laid('Fast').damage]).toEqual([['*', '*', '*'], 2]);
  });

  it('gwar.kw-swift-strike-destroyed: a Unit that is saved has its stats again', () => {
    const rescue = command('Rescue', [{ do: 'save', on: { state: 'destroyed' } }]);
    const table = clash([of('Fast', [3, 0, 1], 'swift-strike')], [unit('Slow', [2, 1, 2])], 'space', {
      hand: [rescue],
    });

    expect(table.until('cut-in', 0).stats('Slow')).toEqual(['*', '*', '*']);
    expect(table.cast('Rescue').stats('Slow')).toEqual([2, 1, 2]);
  });

  it('gwar.kw-swift-strike-both: two such squads strike together', () => {
    const table = clash([swift('One')], [swift('Two')]).strike();

    expect([table.names(0, 'junkyard'), table.names(1, 'junkyard')]).toEqual([['One'], ['Two']]);
  });

  it('gwar.kw-swift-strike-triggers: what it triggers waits for the other squads', () => {
    const trap = unit('Trap', [0, 0, 1], [], {
      abilities: [auto('D', 'destroyed', [{ do: 'roll', on: { side: 'enemy' } }])],
    });
    const table = clash([swift('Fast')], [trap], 'space', { earth: [unit('Slow', [4, 0, 1])] }).strike();

    expect([table.count(1, 'lost'), table.laid('Slow').rolled]).toEqual([4, true]);
  });
});

describe('Vulture', () => {
  const prey = (name, total) => unit(name, [0, 0, 1], [], cost(0, total));
  const scrap = { junkyard: [g(), unit('Hulk'), character('Ada'), SCOUT, operation('Depot')] };
  const offered = (table) => (table.prompt.pick?.among ?? []).map((copy) => copy.card);
  const atEnd = (table) => table.to('return').pass(2);

  it('gwar.kw-vulture: a Unit that is abolished without being destroyed earns nothing', () => {
    const prize = unit('Prize', [0, 0, 1], [], cost(0, 5));
    const table = clash([of('Crow', [0, 0, 1], 'vulture')], [prize], 'space', { hand: [sending('junkyard')] });

    expect(
      table
        .cast('Send', 'Prize')
        .nextTurn()
        .events.filter(({ type }) => type === 'score'),
    ).toEqual([]);
  });

  it('gwar.kw-vulture: earns the Total costs of both sides’ losses in its area, once', () => {
    const squad = [{ ...of('Crow', [2, 0, 1], 'vulture'), ...cost(0, 1) }, of('Rook', [0, 0, 5], 'vulture')];
    const table = clash(
      squad,
      [{ ...prey('Prey', 3), stats: [1, 0, 1] }],
      'space',
      { ...scrap, earth: [unit('Away')] },
      { earth: [prey('Far', 9)] },
    );

    expect(atEnd(table).state.sides.map(({ tallies }) => tallies)).toEqual([{ vulture: 4 }, {}]);
  });

  it('gwar.kw-vulture-qualify: a squad may become all Vulture later, and need not stay so', () => {
    const pointsAfter = (act) => {
      const table = war(
        { ...scrap, field: [of('Crow', [2, 0, 1], 'vulture'), unit('Tail')], hand: [sending('home')] },
        { field: [prey('Prey', 3)] },
      );
      return atEnd(act(table.fight({ space: ['Crow', 'Tail'] }, { space: ['Prey'] }))).events.some(
        (event) => event.text === 'North has 3 Vulture Points.',
      );
    };

    expect([pointsAfter((table) => table), pointsAfter((table) => table.cast('Send', 'Tail'))]).toEqual([false, true]);
  });

  it('gwar.kw-vulture-points: 2, 5 and 8 points each open more of the Junkyard, for one card', () => {
    const withPoints = (vulture) => war({ ...scrap, tallies: { vulture } }, {}, 'return').pass(2);

    expect([1, 2, 4, 5, 7, 8].map((points) => offered(withPoints(points)).length)).toEqual([0, 1, 1, 3, 3, 5]);
    expect(() => withPoints(8).pick('Hulk', 'Scout')).toThrow(/from 0 to 1/);
    expect(withPoints(5).pick('Ada').names(0, 'hand')).toEqual(['Ada']);
  });

  it('gwar.kw-vulture-reset: points never go below 0, and are gone by the next turn', () => {
    const change = (name, amount) => command(name, [{ do: 'tally', player: 'you', tally: 'vulture', amount }]);
    const table = war({ hand: [change('Lose', -5), change('Gain', 1)] })
      .cast('Lose')
      .cast('Gain');

    expect(table.state.sides[0].tallies).toEqual({ vulture: 1 });
    expect(table.nextTurn().state.sides[0].tallies).toEqual({});
  });
});

describe('Space Battle', () => {
  const ace = (name, ...xs) => of(name, [1, 1, 9], ...xs.map((x) => ['space-battle', x]));
  const meleeAgainst = (squad, area = 'space') =>
    ['Foe', 'Peer'].map((name) => clash(squad, [unit('Foe', [5, 5, 5]), ace('Peer', 1)], area).stats(name)[0]);

  it('gwar.kw-space-battle: takes the squad’s lowest X from the Melee of enemies without it, once, in Space', () => {
    expect([meleeAgainst([ace('A', 3), ace('B', 2)]), meleeAgainst([ace('A', 3)], 'earth')]).toEqual([
      [3, 1],
      [5, 1],
    ]);
  });

  it('gwar.kw-space-battle-sum: several on one Unit add up', () => {
    expect(meleeAgainst([carrying(ace('A', 1, 2), character('Ada', [0, 0, 0], [['space-battle', 1]]))])).toEqual([
      1, 1,
    ]);
  });
});
