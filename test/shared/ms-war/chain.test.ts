import { describe, expect, it } from 'vitest';
import { USUAL_STOPS } from '#shared/ms-war/stops';
import { boost, duel, event, FILLER, ms, SCOUT, them, WRECK, you } from '../../support/card-table';

const [LEO, ARIES] = [ms('Leo', 2), ms('Aries', 3)];
const RADAR = ms('Radar', 1, { abilities: [{ when: 'activated', effects: [you('draw')] }] });

describe('the Effect Chain', () => {
  it('mswar.timing-phases: an effect is activated in either player’s Attack or Strategic Phase', () => {
    for (const phase of ['attack', 'strategic']) {
      expect(
        duel({ dock: [RADAR] }, {}, phase)
          .activate('Radar')
          .pass(2)
          .count(0, 'hand'),
      ).toBe(1);
      expect(
        duel({ hand: [SCOUT] }, { dock: [RADAR] }, phase)
          .play('Scout')
          .activate('Radar')
          .pass(2)
          .count(1, 'hand'),
      ).toBe(1);
    }
  });

  it('mswar.timing-priority: the turn player is first in a window', () => {
    const table = duel({}).until('strategy', 1).pass();

    expect([table.asked, table.pass().asked]).toEqual(['priority 1', 'priority 0']);
  });

  it('mswar.event-any-turn: an Event is played in the opponent’s turn', () => {
    expect(
      duel({}, { hand: [SCOUT] })
        .pass(2)
        .play('Scout')
        .pass(2)
        .names(1, 'hand'),
    ).toEqual(['Filler']);
  });

  it('mswar.event-discard: it waits on the M.S. Battlefield until it has resolved', () => {
    const table = duel({ hand: [SCOUT] }).play('Scout');

    expect([table.names(0, 'front'), table.pass(2).names(0, 'front'), table.names(0, 'dry-dock')]).toEqual([
      ['Scout'],
      [],
      ['Scout'],
    ]);
  });

  it('mswar.chain-respond: it resolves only after two passes in a row', () => {
    const table = duel({ hand: [SCOUT, SCOUT] })
      .play('Scout')
      .pass()
      .play('Scout')
      .pass();

    expect([table.state.chain.length, table.pass().state.chain.length]).toEqual([2, 0]);
  });

  it('mswar.chain-order, mswar.t-chain-direction: the last played resolves first', () => {
    const flower = event('Flower', [you('draw', 3), you('discard', 2)]);
    const table = duel({ hand: [event('Loss', [them('discard', 2)])] }, { hand: [flower] })
      .play('Loss')
      .play('Flower')
      .pass(2);

    expect(table.pick('Filler', 'Filler').count(1, 'hand')).toBe(0);
  });

  it('loses a target that has left play, and still does the rest', () => {
    const recall = event('Recall', [{ do: 'move', on: 'target', to: 'hand' }, you('draw')], { target: { type: 'ms' } });
    const table = duel({ dock: [LEO], hand: [recall] }, { hand: [WRECK] })
      .play('Recall', 'Leo')
      .play('Wreck', 'Leo')
      .pass(2);

    expect(table.names(0, 'hand')).toEqual(['Filler']);
  });

  it('drops an Event that is destroyed while it waits', () => {
    const jam = event('Jam', [{ do: 'destroy', on: 'target' }], { target: { in: 'chain' } });
    const table = duel({ hand: [SCOUT] }, { hand: [jam] })
      .play('Scout')
      .play('Jam', 'Scout')
      .pass(2);

    expect([table.count(0, 'hand'), table.names(0, 'dry-dock'), table.names(1, 'dry-dock')]).toEqual([
      0,
      ['Scout'],
      ['Jam'],
    ]);
  });
});

describe('passing', () => {
  const usual = (first, second, phase = 'attack') =>
    Object.assign(duel(first, second, phase), { stops: [USUAL_STOPS, USUAL_STOPS] });

  it('stops in a battle whether or not the hand holds an answer', () => {
    for (const hand of [[FILLER], [boost(1)]])
      expect(usual({ dock: [LEO] }, { hand }).attack('Leo').asked).toBe('priority 1');
  });

  it('skips a player with no answer only once they give up bluffing', () => {
    const asked = (hand) =>
      Object.assign(duel({ dock: [LEO] }, { hand }), { stops: [[], ['their-battle']] }).attack('Leo').asked;

    expect([asked([FILLER]), asked([boost(1)])]).toEqual(['strategy 0', 'priority 1']);
  });

  it('until something happens skips stops, and wakes for an attack or a card', () => {
    const table = duel({ dock: [LEO, ARIES], hand: [SCOUT] }, { hand: [FILLER] })
      .attack('Leo')
      .pass();

    table.send({ type: 'pass', until: 'something' }).pass(2);
    expect([table.asked, table.view(0).sides[1].passing]).toEqual(['strategy 0', null]);
    expect(table.play('Scout').asked).toBe('priority 1');
  });

  it('to the end of the turn skips responses too, but never a defence, and lapses with the turn', () => {
    const table = usual({ dock: [LEO, RADAR], hand: [SCOUT] }, { dock: [ARIES], hand: [FILLER] }).play('Scout');

    table.send({ type: 'pass', until: 'turn-end' });
    expect([table.activate('Radar').asked, table.attack('Leo').asked]).toEqual(['attack 0', 'defend 1']);
    expect(table.until('strategy').pass().asked).toBe('material-down 1');
    expect(table.view(1).sides[1].passing).toBeNull();
  });
});
