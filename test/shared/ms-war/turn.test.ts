import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { duel, FILLER, ms, pilot, SCOUT, you } from '../../support/card-table';

const [LEO, ARIES, TAURUS] = [ms('Leo', 2), ms('Aries', 3), ms('Taurus', 4)];
const CHIEF = pilot('Chief', [{ when: 'activated', cost: 1, expends: true, effects: [you('draw')] }], {
  keywords: ['dock-pilot'],
});

/** Seat 1 has just drawn. */
const preliminary = (side) => duel({}, side, 'strategic').until('material-down', 1);

describe('a turn', () => {
  it('mswar.turn-order, mswar.timing-phase-end: has four phases, and each ends with a window for both', () => {
    const table = preliminary({ 'dry-dock': [LEO] })
      .choose('no')
      .pick();
    const asked = range(11).map(() => {
      const now = `${table.state.phase} ${table.asked}`;
      table.send(table.prompt.moves[0].command);
      return now;
    });

    // prettier-ignore
    expect(asked).toEqual([
      'preliminary priority 1', 'preliminary priority 0',
      'attack attack 1', 'attack priority 1', 'attack priority 0',
      'strategic strategy 1', 'strategic priority 1', 'strategic priority 0',
      'recuperation recycle 1', 'recuperation priority 1', 'recuperation priority 0',
    ]);
  });
});

describe('the Preliminary Phase', () => {
  const spent = () =>
    duel({ dock: [CHIEF], materials: 1 })
      .activate('Chief')
      .until('strategy', 1);

  it('mswar.prelim-regenerate: Materials are readied in their owner’s turn only', () => {
    const table = spent();

    expect([table.ready(0), table.until('material-down', 0).ready(0)]).toEqual([0, 1]);
  });

  it('mswar.prelim-dock-pilots: so are Dock Pilots', () => {
    const table = spent().pass(2);

    expect(() => table.activate('Chief')).toThrow('It is expended.');
    expect(table.until('attack', 0).activate('Chief').state.chain).toHaveLength(1);
  });

  it('mswar.prelim-return: only the turn player’s cards come back to the Dock', () => {
    const table = duel({ front: [LEO] }, { front: [ARIES] }, 'strategic').until('material-down', 1);

    expect([table.names(0, 'dock'), table.names(1, 'dock')]).toEqual([[], ['Aries']]);
  });

  it('mswar.prelim-draw: one card is drawn', () => {
    expect(preliminary({ supply: [FILLER, LEO, ARIES] }).names(1, 'hand')).toEqual(['Aries']);
  });

  it('mswar.prelim-material-down: the top card may become a face-down Material', () => {
    const factory = (option) =>
      preliminary({ supply: [FILLER, LEO, ARIES] })
        .choose(option)
        .view(1).sides[1].zones.factory;

    expect([factory('yes'), factory('no')]).toMatchObject([[{ card: 'Leo', faceDown: true }], []]);
  });

  it('mswar.prelim-material-up: one card of the hand may become a face-up Material', () => {
    const table = preliminary({ hand: [LEO, TAURUS] }).choose('no');

    expect(() => table.pick('Leo', 'Taurus')).toThrow('Pick from 0 to 1');
    expect(table.pick('Leo').view(0).sides[1].zones.factory).toMatchObject([{ card: 'Leo' }]);
  });

  const stocked = () => preliminary({ supply: [FILLER, LEO, ARIES], factory: [TAURUS] }).choose('yes');

  it('mswar.prelim-material-take: only then may a face-down one be taken', () => {
    expect(stocked().pick().asked).toBe('priority 1');
    expect(stocked().pick('Aries').pick('Leo').names(1, 'hand')).toEqual(['Leo']);
    expect(stocked().pick('Aries').pick().ready(1)).toBe(3);
  });

  it('mswar.prelim-face-up-stays: a face-up one cannot be', () => {
    expect(() => stocked().pick('Aries').pick('Taurus')).toThrow('only from the cards on offer');
  });

  it('mswar.prelim-window: a chain resolves before the Attack Phase', () => {
    const table = preliminary({ hand: [SCOUT] })
      .choose('no')
      .pick()
      .play('Scout');

    expect([table.state.phase, table.pass(2).asked, table.count(1, 'hand')]).toEqual(['preliminary', 'attack 1', 2]);
  });

  it('mswar.timing-closed: nothing is played inside it, nor inside Recuperation', () => {
    const table = preliminary({ hand: [SCOUT], 'dry-dock': [LEO] });

    expect(() => table.play('Scout')).toThrow('does not answer the question');
    expect(() => table.until('recycle').play('Scout')).toThrow('does not answer the question');
  });
});

describe('the Recuperation Phase', () => {
  const side = { dock: [LEO], hand: [ARIES, TAURUS, ...range(8).map(() => FILLER)] };

  it('mswar.recuperation-condition: a player who attacked has none, and keeps any hand', () => {
    expect(duel(side).attack('Leo').until('strategy').pass(3).asked).toBe('material-down 1');
  });

  it('mswar.recuperation-hand-limit: the hand is cut to 8, in the order chosen', () => {
    const table = duel(side).until('discard');

    expect(() => table.pick('Aries')).toThrow('Pick 2');
    expect(table.pick('Taurus', 'Aries').names(0, 'dry-dock')).toEqual(['Taurus', 'Aries']);
  });

  it('mswar.recuperation-recycle: then the top of the Dry Dock may go under the Supply Base', () => {
    const supply = (option) =>
      duel({ ...side, supply: 1 })
        .until('discard')
        .pick('Taurus', 'Aries')
        .choose(option)
        .names(0, 'supply');

    expect([supply('yes'), supply('no')]).toEqual([['Aries', 'Filler'], ['Filler']]);
  });
});
