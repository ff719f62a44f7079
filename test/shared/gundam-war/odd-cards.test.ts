import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import {
  always,
  character,
  clash,
  giving,
  operation,
  SCOUT,
  sending,
  text,
  unit,
  war,
  you,
} from '../../support/war-table';

const EVERY = { cost: { every: true } };

describe('text that negates text', () => {
  const [DIVER, RAIDER] = [unit('Diver', [1, 1, 1], ['water']), unit('Raider', [1, 1, 1], ['raid'])];
  const JAM = giving('Jam', { negated: true });
  const jammer = (side) => operation('Jammer', [always({ side, types: ['unit'] }, { negated: true })]);

  it('gwar.kw-squad-unit-effect: a Water squad whose own text is negated negates nothing', () => {
    expect(
      clash([DIVER], [RAIDER], 'earth', { hand: [JAM] })
        .cast('Jam', 'Diver')
        .keywords('Raider'),
    ).toEqual(['raid']);
    expect(clash([DIVER], [RAIDER], 'earth', {}, { field: [jammer('enemy')] }).keywords('Raider')).toEqual(['raid']);
  });

  it('gwar.auto-a: nor does an Auto A that an effect has negated', () => {
    const table = war({ field: [jammer('own'), RAIDER], hand: [JAM] });

    expect(table.keywords('Raider')).toEqual([]);
    expect(table.cast('Jam', 'Jammer').keywords('Raider')).toEqual(['raid']);
  });
});

describe('a play that is overtaken', () => {
  const ADA = character('Ada');

  it('gwar.effect-fails: a Character is not set on a Unit that has been dismantled or taken meanwhile', () => {
    const playing = () =>
      war({ field: [unit('Rig', [1, 1, 1], ['dismantle'])], hand: [ADA] }, { hand: [sending('field')] }).play(
        'Ada',
        'Rig',
      );

    expect(playing().pass().use('Rig', 'dismantle').settle().names(0, 'junkyard')).toEqual(['Ada']);
    expect(playing().play('Send', 'Rig').settle().names(0, 'junkyard')).toEqual(['Ada']);
  });

  it('gwar.cut-in-priority: a play can be cut into after a change by agreement has shortened the cut', () => {
    const table = war({ hand: [unit('Ace'), SCOUT] })
      .play('Ace')
      .pass();

    table.amend({ seat: 0, effect: { do: 'move', on: 'target', to: 'junkyard' }, target: table.id('Ace') });

    expect(table.play('Scout').asked).toBe('cut-in 1');
  });
});

describe('a text that cannot be played', () => {
  it('gwar.text-step-declare: a Change that Restrict to 1 forbids is refused, with nothing shown or spent', () => {
    const refit = unit('Sword Striker', [1, 1, 1], [{ keyword: 'change', name: 'Striker' }, 'restrict-one']);
    const table = war({}, { hand: [refit], field: [unit('Striker'), refit] }, 'attack', 'before').pass();
    const changing = (target) =>
      table.send({ type: 'activate', text: 'change', card: table.id('Sword Striker'), target });
    const [other, namesake] = table.state.sides[1].zones.disposition;

    expect(() => changing(other.id)).toThrow(/not a legal target/);
    expect(changing(namesake.id).state.sides[1].allowances).toEqual(['Change']);
  });

  it('is refused for its own reason, and not for that of another text on its card', () => {
    const table = war({
      field: [
        unit(
          'Rig',
          [1, 1, 1],
          [
            ['special-shield', 1],
            ['resupply', 1],
          ],
        ),
      ],
    });

    expect(() => table.use('Rig', 'resupply')).toThrow(/Return Step/);
  });
});

describe('cards that know no bounds', () => {
  it('give a card at most 50 changes', () => {
    const coins = Array(6).fill({ do: 'coin', on: { types: ['unit'] }, stats: [1, 0, 0] });
    const table = war({ field: [unit('Ace', [0, 0, 1]), operation('Mint', [text(coins, EVERY)])] });

    for (const _ of range(9)) table.use('Mint').settle();

    expect(table.stats('Ace')).toEqual([50, 0, 1]);
    expect(table.events.some((event) => event.text?.includes('at most 50 changes'))).toBe(true);
  });

  it('give it at most 24 keywords', () => {
    const arsenal = operation(
      'Arsenal',
      Array(4).fill(always({ types: ['unit'] }, { keyword: { keyword: 'psycommu', x: 1 } })),
    );

    expect(
      war({ field: [unit('Ace'), ...Array(4).fill(arsenal)] }, { field: Array(3).fill(arsenal) }).keywords('Ace'),
    ).toHaveLength(24);
  });

  it('are offered by two Substitute Costs at most, which can be told apart', () => {
    const table = war({
      hand: [unit('Ace', [1, 1, 1], Array(3).fill({ keyword: 'substitute-cost', pay: { by: 'roll' } }))],
      field: [unit('Mate')],
    });

    expect(table.prompt.moves.slice(0, -2).map(({ label }) => label)).toEqual([
      'Play Ace',
      'Play Ace by its Substitute Cost',
      'Play Ace by its second Substitute Cost',
    ]);
  });

  it('add no text to a cut of 100', () => {
    const table = war({ field: [operation('Echo', [text([you('recover')], EVERY)])] });

    for (const _ of range(100)) table.use('Echo').pass();

    expect(() => table.use('Echo')).toThrow(/a cut of 100/);
  });

  it('have at most 16 Auto A texts a side that are about other cards', () => {
    const banner = operation('Banner', Array(4).fill(always({ types: ['unit'] }, { stats: [1, 0, 0] })));

    expect(
      war({ field: [unit('Ace', [0, 0, 1]), ...Array(5).fill(banner)] }, { field: [banner] }).stats('Ace'),
    ).toEqual([20, 0, 1]);
  });

  it('are offered in not much more than 2,000 ways', () => {
    const fidget = operation('Fidget', Array(4).fill(text([{ do: 'roll', on: 'target' }], { target: {} })));
    const { moves, barred } = war({ field: Array(40).fill(fidget) }).prompt;

    expect(moves.length).toBeLessThan(2100);
    expect(barred.at(-1).why).toContain('Over 2000 other plays');
  });

  it('stop when one command has set off too much, and work again at the next', () => {
    const shuttling = range(6).map((n) => ({ do: 'move', on: { types: ['unit'] }, to: n % 2 ? 'home' : 'space' }));
    const units = Array(45).fill(unit('Ace'));
    const table = war({ field: [...units, operation('Ferry', [text(shuttling)])], hand: [SCOUT] }, { field: units });

    table.use('Ferry').settle();

    expect(table.events.map((event) => event.text).join()).toContain('too much has happened at once');
    expect(table.cast('Scout').names(0, 'hand')).toEqual(['Filler']);
  });

  it('count what they put off among the turn’s 100 automatic effects', () => {
    const later = Array(6).fill({ ...you('recover'), at: 'turn-end' });
    const table = war({ field: [operation('Echo', [text(later, EVERY)])] });

    for (const _ of range(17)) table.use('Echo').settle();

    expect(table.state.delayed).toHaveLength(100);
  });
});
