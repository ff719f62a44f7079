import { describe, expect, it } from 'vitest';
import { duel, event, FILLER, ms, pilot, place, SCOUT, WRECK, you } from '../../support/card-table';

const strategy = (first, second = {}) => duel(first, second, 'strategic');
const [LEO, ARIES, ACE] = [
  ms('Leo', 2, { cost: 2 }),
  ms('Aries', 3, { cost: 3 }),
  pilot('Ace', [{ when: 'always', on: 'self', clash: 1 }]),
];

describe('costs', () => {
  it('mswar.cost-materials: a card expends as many ready Materials as it costs', () => {
    const table = strategy({ hand: [LEO, ARIES], materials: 4 }).play('Leo');

    expect(table.ready(0)).toBe(2);
    expect(() => table.play('Aries')).toThrow('It needs 3 Materials, and you have 2 ready.');
    expect(table.prompt.barred).toEqual([
      { card: table.id('Aries'), why: 'It needs 3 Materials, and you have 2 ready.' },
      expect.anything(),
    ]);
  });

  it('mswar.cost-before-play: it is paid before the card does anything', () => {
    const refund = ms('Mule', 1, { cost: 2, abilities: [{ when: 'played', effects: [you('ready-material', 2)] }] });

    expect(
      strategy({ hand: [refund], materials: 2 })
        .play('Mule')
        .ready(0),
    ).toBe(2);
    expect(() => strategy({ hand: [refund], materials: 1 }).play('Mule')).toThrow('It needs 2');
  });
});

describe('an Upgrade', () => {
  const FIRST = ms('First', 3, { cost: 3, model: 'X-01D' });
  const SECOND = ms('Second', 4, {
    cost: 4,
    model: 'X-01D2',
    abilities: [{ when: 'always', on: {}, clash: 9, if: { experience: 'you', atLeast: 1 } }],
  });
  const CUSTOM = ms('Custom', 5, { cost: 5, model: 'X-01D2' });

  it('mswar.t-upgrade-match, mswar.upgrade-price: costs the difference', () => {
    const table = strategy({ dock: [SECOND], hand: [CUSTOM], materials: 2 }).upgrade('Custom', 'Second');

    expect([table.ready(0), table.view(1).standings]).toEqual([
      1,
      [expect.objectContaining({ id: table.id('Custom'), clash: 5 })],
    ]);
  });

  it('mswar.t-upgrade-mismatch, mswar.upgrade-model: needs the very same model number, on an M.S. of one’s own', () => {
    const table = strategy({ dock: [FIRST], hand: [SECOND], materials: 4 });

    expect(() => table.upgrade('Second', 'First')).toThrow('exactly the same model number');
    expect([table.ready(0), table.play('Second').ready(0)]).toEqual([4, 0]);
    expect(() => strategy({ hand: [CUSTOM], materials: 5 }, { dock: [SECOND] }).upgrade('Custom', 'Second')).toThrow(
      'of yours',
    );
  });

  it('mswar.t-upgrade-down, mswar.upgrade-higher: must cost more', () => {
    for (const hand of [[SECOND], [{ ...CUSTOM, name: 'Second', number: 'Twin' }]])
      expect(() => strategy({ dock: [CUSTOM], hand, materials: 5 }).upgrade('Second', 'Custom')).toThrow(
        'must cost more',
      );
  });

  it('mswar.upgrade-stack: is its top card alone, keeps its Pilot and zone, and leaves play whole', () => {
    const table = strategy({ front: [SECOND], dock: [ACE], hand: [CUSTOM, WRECK], materials: 1, experience: 1 });

    expect(table.crew('Ace', 'Second').upgrade('Custom', 'Second').clash('Custom')).toBe(6);
    expect(table.names(0, 'front')).toHaveLength(3);
    expect(() => table.play('Wreck', 'Second')).toThrow('not a legal target');
    expect(table.play('Wreck', 'Custom').pass(2).names(0, 'dry-dock')).toEqual(['Second', 'Ace', 'Custom', 'Wreck']);
  });
});

describe('the Strategic Phase', () => {
  it('mswar.strategic-play: any number of cards may be played in it, and in no other', () => {
    const side = { hand: [LEO, LEO, ACE, place('Port')], materials: 4 };

    expect(strategy(side).play('Leo').play('Leo').play('Ace').play('Port').count(0, 'hand')).toBe(0);
    expect(() => duel(side).play('Leo')).toThrow('only in your Strategic Phase');
  });

  it('mswar.strategic-pilot-attach: a Pilot joins an M.S. of its own side, and goes where it goes', () => {
    const table = strategy({ dock: [LEO, ACE] }, { dock: [ARIES] });

    expect(() => table.crew('Ace', 'Aries')).toThrow('not a legal target');
    expect(table.crew('Ace', 'Leo').until('attack', 0).attack('Leo').names(0, 'front')).toEqual(['Leo', 'Ace']);
  });

  it('mswar.strategic-pilot-move: it moves to another M.S., even one that is out, or to the Dock', () => {
    const table = strategy({ dock: [LEO, ACE], front: [ARIES] })
      .crew('Ace', 'Leo')
      .crew('Ace', 'Aries');

    expect([table.clash('Leo'), table.clash('Aries'), table.names(0, 'front')]).toEqual([2, 4, ['Aries', 'Ace']]);
    expect([table.crew('Ace').clash('Aries'), table.names(0, 'dock')]).toEqual([3, ['Leo', 'Ace']]);
  });

  it('mswar.pilot-one: an M.S. takes one Pilot', () => {
    const table = strategy({ dock: [LEO, ACE, pilot('Cadet')] }).crew('Ace', 'Leo');

    expect(() => table.crew('Cadet', 'Leo')).toThrow('no M.S. without a Pilot');
  });

  it('mswar.pilot-target: a Pilot on the Dock can be a target', () => {
    expect(
      strategy({ hand: [WRECK] }, { dock: [ACE] })
        .play('Wreck', 'Ace')
        .pass(2)
        .names(1, 'dry-dock'),
    ).toEqual(['Ace']);
  });

  it('mswar.strategic-events: the turn player plays Events and activates effects, each effect once a turn', () => {
    const radar = ms('Radar', 1, { abilities: [{ when: 'activated', cost: 1, effects: [you('draw')] }] });
    const table = strategy({ hand: [SCOUT], dock: [radar], materials: 2 })
      .play('Scout')
      .pass(2)
      .activate('Radar')
      .pass(2);

    expect([table.count(0, 'hand'), table.ready(0), table.asked]).toEqual([2, 1, 'strategy 0']);
    expect(() => table.activate('Radar')).toThrow('used this turn');
  });

  it('mswar.strategic-respond-only: the other player is asked after an Event, but not after an M.S.', () => {
    const table = strategy({ hand: [LEO, LEO, SCOUT], materials: 4 }, { hand: [SCOUT] });

    expect([table.play('Leo').asked, table.play('Scout').asked]).toEqual(['strategy 0', 'priority 1']);
    expect(() => table.pass().play('Leo')).toThrow('nothing on the chain');
  });
});

describe('a Battlefield', () => {
  const bonus = { when: 'always', on: { type: 'ms' }, clash: 1 };
  const SCARRED = place('Port', [{ when: 'destroyed', effects: [you('lose-supply', 3)] }]);

  it('mswar.battlefield-requirements: they count only when it is played', () => {
    const fort = place('Fort', [bonus], { requires: { cards: { side: 'own', type: 'ms' }, atLeast: 1 } });

    expect(() => strategy({ hand: [fort] }, { dock: [ARIES] }).play('Fort')).toThrow(
      'only if you have an M.S. in play',
    );
    expect(
      strategy({ hand: [fort, WRECK], dock: [LEO] }, { dock: [ARIES] })
        .play('Fort')
        .play('Wreck', 'Leo')
        .pass(2)
        .clash('Aries'),
    ).toBe(4);
  });

  it('mswar.battlefield-both-sides: its Effect covers both players, unless it says otherwise', () => {
    const on = (abilities) => strategy({ dock: [LEO], battlefield: [place('Fort', abilities)] }, { dock: [ARIES] });
    const clashes = (table) => [table.clash('Leo'), table.clash('Aries')];

    expect([clashes(on([bonus])), clashes(on([{ ...bonus, on: { side: 'own' } }]))]).toEqual([
      [3, 4],
      [3, 3],
    ]);
    expect(
      on([{ when: 'turn-start', effects: [you('draw')] }])
        .until('material-down', 1)
        .count(1, 'hand'),
    ).toBe(2);
    expect(
      on([{ when: 'activated', effects: [you('draw')] }])
        .until('strategy', 1)
        .activate('Fort')
        .pass(2)
        .count(1, 'hand'),
    ).toBe(2);
  });

  it('mswar.battlefield-removal: the opponent’s own, or an effect, removes it', () => {
    const table = () => strategy({ hand: [place('Fort'), WRECK] }, { battlefield: [SCARRED] });

    expect(table().play('Fort').names(1, 'battlefield')).toEqual([]);
    expect(table().play('Wreck', 'Port').pass(2).names(1, 'battlefield')).toEqual([]);
  });

  it('mswar.zone-battlefield-card: a player’s slot holds one', () => {
    expect(
      strategy({ hand: [place('Fort')], battlefield: [SCARRED] })
        .play('Fort')
        .names(0, 'battlefield'),
    ).toEqual(['Fort']);
  });

  it('mswar.battlefield-scars: its owner suffers them when it is destroyed, and not when it is only moved', () => {
    const recall = event('Recall', [{ do: 'move', on: 'target', to: 'hand' }], { target: {} });
    const table = () => strategy({ hand: [place('Fort'), recall, FILLER] }, { battlefield: [SCARRED] });

    expect([0, 1].map((seat) => table().play('Fort').count(seat, 'supply'))).toEqual([20, 17]);
    expect(table().play('Recall', 'Port').pass(2).count(1, 'supply')).toBe(20);
  });
});
