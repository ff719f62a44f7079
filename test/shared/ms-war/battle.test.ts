import { describe, expect, it } from 'vitest';
import { boost, duel, event, FILLER, ms, pilot, place, SCOUT, WRECK } from '../../support/card-table';

const [LEO, ARIES, TAURUS] = [ms('Leo', 2), ms('Aries', 3), ms('Taurus', 4)];
const withKeywords = (name, clash, ...keywords) => ms(name, clash, { keywords });
const wingman = (clash) => withKeywords('Wingman', clash, 'additional-defender');
const losses = (table) => [0, 1].map((seat) => table.names(seat, 'dry-dock'));

const fought = (attacker, defenders, first = {}) =>
  duel({ dock: [attacker], ...first }, { dock: defenders })
    .attack(attacker.name)
    .pick(...defenders.map(({ name }) => name))
    .pass(2);

describe('declaring', () => {
  it('mswar.attack-declare, mswar.defend-declare: each M.S. goes from its Dock to the M.S. Battlefield', () => {
    const table = duel({ dock: [LEO, ARIES] }, { dock: [TAURUS] })
      .attack('Leo')
      .pick('Taurus');

    expect([table.names(0, 'front'), table.names(0, 'dock'), table.names(1, 'front')]).toEqual([
      ['Leo'],
      ['Aries'],
      ['Taurus'],
    ]);
  });

  it('mswar.attack-sequence: one attack is finished before the next', () => {
    const table = duel({ dock: [LEO, ARIES] }).attack('Leo');

    expect(() => table.attack('Aries')).toThrow('no such card to do that with');
    expect(table.pass(2).attack('Aries').pass(2).count(1, 'supply')).toBe(15);
  });

  it('mswar.defend-one: one M.S. defends', () => {
    expect(() => fought(TAURUS, [LEO, ARIES])).toThrow('Pick from 0 to 1');
  });

  it('mswar.defend-dock-only: an M.S. that has defended cannot do so again', () => {
    const table = duel({ dock: [LEO, ARIES] }, { dock: [TAURUS, wingman(1)] })
      .attack('Leo')
      .pick('Taurus')
      .pass(2);

    expect(() => table.attack('Aries').pick('Taurus')).toThrow('only from the cards on offer');
  });

  it('mswar.defend-optional: an attack may be let through', () => {
    const table = duel({ dock: [LEO] }, { dock: [TAURUS] })
      .attack('Leo')
      .pick()
      .pass(2);

    expect([table.count(1, 'supply'), table.names(1, 'dock')]).toEqual([18, ['Taurus']]);
  });
});

describe('a battle', () => {
  it('mswar.battle-window: the attacker acts first, and they alternate until both pass', () => {
    const table = duel({ dock: [LEO], hand: [SCOUT] }, { dock: [ARIES], hand: [SCOUT] })
      .attack('Leo')
      .pick('Aries');

    expect([
      table.asked,
      table.pass().asked,
      table.play('Scout').asked,
      table.pass().asked,
      table.pass().asked,
    ]).toEqual(['priority 0', 'priority 1', 'priority 0', 'priority 1', 'attack 0']);
  });

  it('mswar.battle-chain-first: the chain resolves before the comparison, and its changes end with the battle', () => {
    const table = duel({ dock: [LEO], hand: [boost(2)] }, { dock: [ARIES] })
      .attack('Leo')
      .pick('Aries')
      .play('Boost', 'Leo')
      .pass(2);

    expect([table.names(1, 'dry-dock'), table.clash('Leo')]).toEqual([['Aries'], 2]);
  });

  it('mswar.battle-modifiers: a Pilot, an Event, a Battlefield and an ability all count', () => {
    const plus = (on) => [{ when: 'always', on, clash: 1 }];
    const hero = ms('Hero', 1, { abilities: [{ when: 'attacks', effects: [{ do: 'clash', on: 'self', amount: 1 }] }] });
    const side = {
      dock: [hero, pilot('Ace', plus('self'))],
      battlefield: [place('Fort', plus({ side: 'own' }))],
      hand: [boost(1)],
    };
    const table = duel(side, { dock: [TAURUS] }, 'strategic')
      .crew('Ace', 'Hero')
      .until('attack', 0);

    expect(table.attack('Hero').pick('Taurus').play('Boost', 'Hero').pass(2).experience).toEqual([1, 0]);
  });

  it('keeps a change made outside a battle for the turn, and never goes below 0', () => {
    const table = duel({ dock: [LEO], hand: [boost(-5)] })
      .play('Boost', 'Leo')
      .pass(2)
      .attack('Leo')
      .pass(2);

    expect([table.clash('Leo'), table.count(1, 'supply'), table.until('attack', 1).clash('Leo')]).toEqual([0, 20, 2]);
  });

  it('mswar.battle-compare: the lower Clash Points go to the Dry Dock', () => {
    expect([losses(fought(LEO, [ARIES])), losses(fought(ARIES, [LEO]))]).toEqual([
      [['Leo'], []],
      [[], ['Leo']],
    ]);
  });

  it('mswar.battle-experience: the winner scores, attacking or defending', () => {
    expect([fought(ARIES, [LEO]).experience, fought(LEO, [ARIES]).experience]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  it('mswar.battle-tie: both are destroyed, and nobody scores', () => {
    const table = fought(LEO, [ms('Twin', 2)]);

    expect([losses(table), table.experience]).toEqual([
      [['Leo'], ['Twin']],
      [0, 0],
    ]);
  });

  it('mswar.battle-pilot-lost: a Pilot is destroyed with its M.S.', () => {
    const table = duel({ dock: [LEO, pilot('Ace')] }, { dock: [ARIES] }, 'strategic')
      .crew('Ace', 'Leo')
      .until('attack', 0)
      .attack('Leo');

    expect(table.pick('Aries').pass(2).names(0, 'dry-dock')).toEqual(['Ace', 'Leo']);
  });

  it('scores nothing and deals no damage when an effect destroys the defender', () => {
    const table = duel({ dock: [LEO], hand: [WRECK] }, { dock: [ARIES] })
      .attack('Leo')
      .pick('Aries')
      .play('Wreck', 'Aries')
      .pass(2);

    expect([table.experience, table.count(1, 'supply')]).toEqual([[0, 0], 20]);
  });
});

describe('Battle Damage', () => {
  const struck = () =>
    duel({ dock: [LEO] }, { supply: [FILLER, TAURUS, ARIES, LEO], 'dry-dock': [SCOUT] })
      .attack('Leo')
      .pass(2);

  it('mswar.damage-unblocked: takes as many cards as the attacker has Clash Points', () => {
    expect(struck().names(1, 'supply')).toEqual(['Filler', 'Taurus']);
  });

  it('mswar.damage-destination, mswar.damage-supply-only: they go to the Dry Dock, which cannot pay instead', () => {
    const table = struck();

    expect([table.names(1, 'dry-dock'), table.count(1, 'defunct'), table.asked]).toEqual([
      ['Scout', 'Leo', 'Aries'],
      0,
      'attack 0',
    ]);
  });

  it('mswar.damage-no-experience: scores nothing', () => {
    expect(struck().experience).toEqual([0, 0]);
  });
});

describe('a double defence', () => {
  it('mswar.double-defend: needs the ability on one of two M.S.', () => {
    const declared = () => duel({ dock: [TAURUS] }, { dock: [LEO, ARIES, wingman(1)] }).attack('Taurus');

    expect(declared().pick('Leo', 'Wingman').state.fight.defenders).toHaveLength(2);
    expect(() => declared().pick('Leo', 'Aries')).toThrow('Additional Defender');
    expect(() => declared().pick('Leo', 'Aries', 'Wingman')).toThrow('Pick from 0 to 2');
  });

  it('mswar.double-order: the defender says who is fought first', () => {
    expect(losses(fought(ARIES, [TAURUS, wingman(1)]))).toEqual([['Aries'], []]);
    expect(losses(fought(ARIES, [wingman(1), TAURUS]))).toEqual([['Aries'], ['Wingman']]);
  });

  it('mswar.double-subtract: the beaten defender’s points come off, until the attack ends', () => {
    expect(losses(fought(TAURUS, [wingman(2), LEO]))).toEqual([['Taurus'], ['Wingman', 'Leo']]);
    expect(fought(TAURUS, [wingman(1), LEO]).clash('Taurus')).toBe(4);
  });

  it('mswar.double-experience: a win and then a loss give each player a point', () => {
    expect(fought(TAURUS, [wingman(2), ARIES]).experience).toEqual([1, 1]);
  });

  it('mswar.t-double-tie: a tie with the first ends it, for nothing', () => {
    const table = fought(ARIES, [wingman(3), LEO]);

    expect([losses(table), table.experience]).toEqual([
      [['Aries'], ['Wingman']],
      [0, 0],
    ]);
  });

  it('mswar.t-double-sweep: two wins go from 3 points to 5, and the rebels rise once', () => {
    const table = fought(ms('Hero', 5), [wingman(2), LEO], { experience: 3 });

    expect([table.experience, table.events.filter(({ type }) => type === 'revealed').length]).toEqual([[5, 0], 1]);
  });
});

describe('keywords', () => {
  it('mswar.kw-attack: an Event or an ability works only in an Attack Phase, of either player', () => {
    const side = {
      hand: [boost(1, { keywords: ['attack'] })],
      dock: [
        ms('Gun', 1, {
          keywords: ['attack'],
          abilities: [{ when: 'activated', effects: [{ do: 'clash', on: 'self', amount: 1 }] }],
        }),
      ],
    };

    expect(() => duel(side, {}, 'strategic').play('Boost', 'Gun')).toThrow('only in an Attack Phase');
    expect(() => duel(side, {}, 'strategic').activate('Gun')).toThrow('only in an Attack Phase');
    expect(duel({}, side).pass(2).play('Boost', 'Gun').pass().activate('Gun').pass(2).clash('Gun')).toBe(3);
  });

  it('mswar.kw-battleship: takes a Battleship, or two or more M.S., to defend', () => {
    const ship = withKeywords('Ship', 8, 'battleship');
    const declared = () =>
      duel({ dock: [ship] }, { dock: [LEO, ARIES, TAURUS, withKeywords('Hulk', 1, 'battleship')] }).attack('Ship');

    expect(() => declared().pick('Leo')).toThrow('two or more');
    expect(declared().pick('Hulk').pass(2).experience).toEqual([1, 0]);
    expect(declared().pick('Leo', 'Aries', 'Taurus').pass(2).experience).toEqual([2, 1]);
  });

  it('mswar.kw-mobile-armor: +1 in defence, except against a Mobile Armor or a Battleship', () => {
    const crab = withKeywords('Crab', 2, 'mobile-armor');
    const defending = (attacker) =>
      duel({ dock: [attacker] }, { dock: [crab, LEO] })
        .attack(attacker.name)
        .pick('Crab', ...(attacker.keywords.includes('battleship') ? ['Leo'] : []))
        .clash('Crab');

    expect(
      [ARIES, withKeywords('Orb', 1, 'mobile-armor'), withKeywords('Ship', 1, 'battleship')].map(defending),
    ).toEqual([3, 2, 2]);
    expect(
      duel({ dock: [crab] }, { dock: [LEO] })
        .attack('Crab')
        .pick('Leo')
        .clash('Crab'),
    ).toBe(2);
  });

  it('mswar.kw-preemptive-strike: wins a tie, unless both have it', () => {
    const quick = (name, clash = 2) => withKeywords(name, clash, 'preemptive-strike');

    expect(
      [fought(LEO, [quick('Fox')]), fought(quick('Hare'), [quick('Fox')]), fought(ARIES, [quick('Fox')])].map(
        ({ experience }) => experience,
      ),
    ).toEqual([
      [0, 1],
      [0, 0],
      [1, 0],
    ]);
  });

  it.each([
    ['mswar.kw-sand', 'sand', [2, 1]],
    ['mswar.kw-sea', 'sea', [1, 2]],
  ])('%s: other cards pick an M.S. by it', (_, keyword, clashes) => {
    const tide = event('Tide', [{ do: 'clash', on: { keyword }, amount: 1 }]);
    const table = duel({ dock: [withKeywords('Mole', 1, 'sand'), withKeywords('Crab', 1, 'sea')], hand: [tide] })
      .play('Tide')
      .pass(2);

    expect([table.clash('Mole'), table.clash('Crab')]).toEqual(clashes);
  });

  it('mswar.kw-dock-pilot: works from the Dock, and never flies', () => {
    const chief = pilot('Chief', [{ when: 'always', on: { side: 'own' }, clash: 1 }], { keywords: ['dock-pilot'] });
    const table = duel({ dock: [LEO, chief] }, {}, 'strategic');

    expect(table.clash('Leo')).toBe(3);
    expect(() => table.crew('Chief', 'Leo')).toThrow('never flies');
  });
});
