import { describe, expect, it } from 'vitest';
import {
  always,
  card,
  carrying,
  character,
  command,
  cost,
  g,
  giving,
  power,
  SCOUT,
  sending,
  text,
  unit,
  war,
  WRECK,
  you,
} from '../../../support/war-table';

const of = (name, ...keywords) => unit(name, [1, 1, 3], keywords);
const calling = (keyword) => command('Call', [{ do: 'roll', on: { keyword } }]);

/** Which of these cards a text that names the keyword rolls. */
function answering(keyword, ...field) {
  const table = war({ field, hand: [calling(keyword)] }).cast('Call');
  return field.map(({ name }) => table.laid(name).rolled === true);
}

describe('Variable', () => {
  const asG = [always('self', { power: { colour: 'red', amount: 1 } })];
  const dual = unit('Rig', [1, 1, 1], [['variable', 2], 'raid'], { asG, abilities: [text([you('draw')])] });

  it('gwar.kw-variable: with X power it goes out upside down as the turn’s G', () => {
    const table = war({ hand: [dual, g()], field: power({ green: 2 }) }).use('Rig', 'variable');

    expect([table.standing('Rig'), table.laid('Rig').rolled]).toMatchObject([
      { types: ['g'], upsideDown: true },
      undefined,
    ]);
    expect(() => table.play('blue G')).toThrow(/this turn’s G/);
    expect(() => war({ hand: [dual], field: [g()] }).use('Rig', 'variable')).toThrow(/needs 2 Nation Power/);
  });

  it('gwar.kw-variable-text: only its second text works as a G, and only then', () => {
    const side = { hand: [dual], field: power({ green: 2 }) };
    const table = war(side).use('Rig', 'variable');

    expect([table.power(0), table.keywords('Rig'), table.prompt.moves.length]).toEqual([{ green: 2, red: 1 }, [], 2]);
    expect(war(side).cast('Rig').power(0)).toEqual({ green: 2 });
  });
});

describe('Quick', () => {
  it('gwar.kw-quick: may cut in on the enemy’s turn, and uses no allowance', () => {
    const quick = (name) => of(name, 'quick');

    expect(
      war({ hand: [SCOUT] }, { hand: [quick('A')] }, 'draw')
        .play('Scout')
        .cast('A')
        .names(1, 'disposition'),
    ).toEqual(['A']);
    expect(
      war({ hand: [quick('A'), of('B'), quick('C')] })
        .cast('A')
        .cast('B')
        .cast('C')
        .count(0, 'disposition'),
    ).toBe(3);
  });
});

describe('Prevent', () => {
  const stopping = (keywords, blue) => () =>
    war(
      { hand: [of('Ace', ...keywords)] },
      { hand: [{ ...sending('junkyard', { in: 'played' }), ...cost(1, 1) }], field: power({ blue }) },
    )
      .play('Ace')
      .cast('Send', 'Ace');

  it('gwar.kw-prevent: a Command aimed at it while it is being played needs X more Total', () => {
    expect(stopping([['prevent', 2]], 2)).toThrow(/needs 3 Nation Power in all/);
    expect(stopping([['prevent', 2]], 3)().names(0, 'junkyard')).toEqual(['Ace']);
    expect(
      war({ hand: [WRECK] }, { field: [of('Ace', ['prevent', 2])] })
        .cast('Wreck', 'Ace')
        .count(1, 'junkyard'),
    ).toBe(1);
  });

  it('gwar.kw-prevent: its own player’s Command, and an enemy text, need no more', () => {
    const [ace, stop] = [of('Ace', ['prevent', 2]), sending('junkyard', { in: 'played' })];
    const guard = unit('Guard', [1, 1, 1], [], {
      abilities: [text(stop.command.effects, { target: { in: 'played' } })],
    });

    expect(
      war({ hand: [ace, stop] })
        .play('Ace')
        .pass()
        .cast('Send', 'Ace')
        .names(0, 'disposition'),
    ).toEqual([]);
    expect(
      war({ hand: [ace] }, { field: [guard] })
        .play('Ace')
        .use('Guard', 'text-1', 'Ace')
        .settle()
        .names(0, 'disposition'),
    ).toEqual([]);
  });

  it('gwar.kw-prevent-sum: several add up', () => {
    expect(
      stopping(
        [
          ['prevent', 2],
          ['prevent', 3],
        ],
        5,
      ),
    ).toThrow(/needs 6/);
  });
});

describe('a restriction', () => {
  it('gwar.kw-restrict-turn: bars that name for the rest of the turn, to that player', () => {
    const once = { ...SCOUT, keywords: [{ keyword: 'restrict-turn' }] };
    const table = war({ hand: [once, { ...SCOUT, number: 'Reprint' }] }, { hand: [once] }).cast('Scout');

    expect(() => table.play('Scout')).toThrow(/Only one of that name/);
    expect(table.pass().cast('Scout').nextTurn().pass().cast('Scout').count(0, 'junkyard')).toBe(2);
  });

  it('gwar.kw-restrict-one: keeps it off the Field while either side has a namesake there', () => {
    const only = of('Ace', 'restrict-one');
    const table = war({ hand: [only, sending('field', { in: 'junkyard' })], junkyard: [only] }, { field: [of('Ace')] });

    expect(() => table.play('Ace')).toThrow(/already on the Field/);
    expect(table.cast('Send', table.state.sides[0].zones.junkyard[0].id).count(0, 'disposition')).toBe(0);
  });

  it('gwar.kw-restrict-self: or only its own side', () => {
    const only = of('Ace', 'restrict-self');

    expect(() => war({ hand: [only], field: [only] }).play('Ace')).toThrow(/already have/);
    expect(
      war({ hand: [only] }, { field: [only] })
        .cast('Ace')
        .count(0, 'disposition'),
    ).toBe(1);
  });
});

describe('Set/Character', () => {
  const aide = (name) => character(name, [1, 0, 0], ['set-character']);
  const ADA = character('Ada', [2, 0, 0]);

  it('gwar.kw-set-character: any number may be set on an own Character, adding their modifications', () => {
    const table = war(
      { field: [carrying(of('Suit'), carrying(ADA, aide('One')))], hand: [aide('Two')] },
      { field: [carrying(of('Foe'), character('Bo'))] },
    );

    expect(() => table.play('Two', 'Bo')).toThrow(/not a legal target/);
    expect(table.cast('Two', 'Ada').stats('Suit')).toEqual([5, 1, 3]);
  });

  it('gwar.kw-set-character-slot: only there is it outside the limit of one', () => {
    const table = war({ field: [carrying(of('Suit'), ADA)], hand: [aide('One')] });

    expect(table.prompt.moves.slice(0, -2).map(({ label }) => label)).toEqual(['Play One on Ada']);
  });

  it('gwar.kw-set-character-move: on a Unit it lets another board and moves onto it, but not on a Cruiser', () => {
    const hostAfter = (...keywords) =>
      war({ field: [carrying(of('Suit', ...keywords), aide('One'))], hand: [ADA] })
        .cast('Ada', 'Suit')
        .hostOf('One');

    expect([hostAfter(), hostAfter('cruiser')]).toEqual(['Ada', 'Suit']);
  });
});

describe('Set/G', () => {
  const clerk = (name) => character(name, [1, 1, 1], ['set-g']);

  it('gwar.kw-set-g: any number may be set on an own basic G, where their modifications do nothing', () => {
    const table = war(
      { field: [carrying(g(), clerk('One')), card('g', 'Mine')], hand: [clerk('Two')] },
      { field: [g('red')] },
    );

    expect(table.prompt.moves.slice(0, -2).map(({ label }) => label)).toEqual(['Play Two on blue G']);
    expect(
      table
        .cast('Two', 'blue G')
        .standing('blue G')
        .gains.filter(({ gain }) => gain.stats),
    ).toEqual([]);
  });

  it.each(['treatedAs', 'alsoTreatedAs'])(
    'gwar.kw-set-g-abolish: it is abolished if that G is %s another type',
    (how) => {
      const table = war({ field: [carrying(g(), clerk('One'))], hand: [giving('Turn', { [how]: 'operation' })] });

      expect(table.cast('Turn', 'blue G').names(0, 'junkyard')).toContain('One');
    },
  );
});

describe('tags and coins', () => {
  it.each([
    ['gwar.kw-colony', 'colony'],
    ['gwar.kw-tire', 'tire'],
    ['gwar.kw-royalty', 'royalty'],
    ['gwar.kw-school', 'school'],
  ])('%s: does nothing but answer to text that names it', (_, tag) => {
    const table = war({ field: [of('Tagged', tag)] });

    expect([table.prompt.moves.length, table.stats('Tagged')]).toEqual([2, [1, 1, 3]]);
    expect(answering(tag, of('Tagged', tag), of('Plain'))).toEqual([true, false]);
  });

  it('gwar.kw-pollution-coin: 10 lose at the end of the turn, and both players together draw', () => {
    const foul = (player) => command('Foul', [{ do: 'tally', player, tally: 'pollution-coin', amount: 1 }]);
    const fouled = (player, coins) =>
      war(
        { hand: [foul(player)], tallies: { 'pollution-coin': coins } },
        { tallies: { 'pollution-coin': coins } },
      ).cast('Foul');

    expect(fouled('opponent', 9).state.result).toBeNull();
    expect(fouled('opponent', 9).nextTurn().state.result).toMatchObject({
      winners: [0],
      reason: 'South has 10 Pollution Coins.',
    });
    expect(fouled('both', 9).nextTurn().state.result.winners).toEqual([]);
    expect(fouled('both', 8).nextTurn().state.sides[0].tallies).toEqual({ 'pollution-coin': 9 });
  });

  it('gwar.kw-same-ps-armor: text that names PS Armor means PS Armor (X) too', () => {
    expect(answering('ps-armor', of('A', ['ps-armor', 3]), of('B'))).toEqual([true, false]);
  });

  it('gwar.kw-same-restrict: text that names Restrict to 1 means the Self and Deck forms too', () => {
    expect(
      answering('restrict-one', of('A', 'restrict-self'), of('B', 'restrict-deck'), of('C', 'restrict-turn')),
    ).toEqual([true, true, false]);
  });

  it('gwar.kw-same-set: Set/Character/G is both', () => {
    const both = character('Aide', [1, 1, 1], ['set-character-g']);
    const table = war({ field: [g(), carrying(of('Suit'), character('Ada'))], hand: [both] });

    expect(table.prompt.moves.slice(0, -2).map(({ label }) => label)).toEqual([
      'Play Aide on Ada',
      'Play Aide on blue G',
    ]);
    expect([answering('set-g', both), answering('set-character', both)]).toEqual([[true], [true]]);
  });

  it('gwar.kw-not-special: a mode, a coin and a player’s points are not keywords, so negating text leaves them', () => {
    const shifter = unit('Shifter', [1, 1, 1], ['transform'], { alternate: { name: 'Flyer', stats: [0, 2, 5] } });
    const jam = command('Jam', [{ do: 'alter', on: {}, gain: { negated: true } }]);
    const table = war({
      field: [shifter, of('Hulk', 'dismantle')],
      hand: [jam],
      junkyard: [g()],
      tallies: { vulture: 2 },
    });

    table.use('Hulk', 'dismantle').to('attack', 'before').use('Shifter', 'transform').settle().cast('Jam');

    expect([table.stats('Shifter'), table.keywords('Shifter'), table.standing('Hulk').types]).toEqual([
      [0, 2, 5],
      [],
      ['g'],
    ]);
    expect(table.to('return').pass(2).asked).toBe('target 0');
  });
});
