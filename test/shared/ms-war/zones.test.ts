import { describe, expect, it } from 'vitest';
import { duel, event, FILLER, ms, pilot, SCOUT, them, you } from '../../support/card-table';

const [LEO, ARIES, TAURUS] = [ms('Leo', 2), ms('Aries', 3), ms('Taurus', 4)];
const faces = (table, viewer, zone) => table.view(viewer).sides[0].zones[zone].map(({ card }) => card);
const seenBy = (table, zone) => [0, 1, null].map((viewer) => faces(table, viewer, zone));

describe('the zones', () => {
  it('mswar.zone-supply-base: nobody sees it, and cards come off its top', () => {
    const table = duel({ supply: [LEO, ARIES], hand: [SCOUT] })
      .play('Scout')
      .pass(2);

    expect([seenBy(table, 'supply'), table.names(0, 'hand')]).toEqual([[[null], [null], [null]], ['Aries']]);
  });

  it('mswar.zone-hand: only its owner sees it', () => {
    const table = duel({ hand: [LEO] });

    expect(seenBy(table, 'hand')).toEqual([['Leo'], [null], [null]]);
    expect(JSON.stringify(table.view(1))).not.toContain('Leo');
  });

  it('mswar.zone-dock: an M.S. enters there, and can defend from there at once', () => {
    const table = duel({ hand: [LEO] }, { dock: [ARIES] }, 'strategic').play('Leo');

    expect(table.until('attack', 1).attack('Aries').pick('Leo').names(0, 'front')).toEqual(['Leo']);
  });

  it('mswar.zone-ms-battlefield: an attacker stays out through the enemy’s turn', () => {
    const table = duel({ dock: [LEO] })
      .attack('Leo')
      .until('strategy', 1);

    expect(table.names(0, 'front')).toEqual(['Leo']);
    expect(() => duel({ front: [LEO] }).attack('Leo')).toThrow('Only an M.S. on the M.S. Dock');
  });

  it('mswar.zone-factory: a face-down Material is its owner’s secret, and pays like any other', () => {
    const table = duel(
      { supply: [FILLER, LEO], hand: [event('Dig', [you('add-material')]), ms('Aries', 3, { cost: 1 })] },
      {},
      'strategic',
    );

    expect(seenBy(table.play('Dig').pass(2), 'factory')).toEqual([['Leo'], [null], [null]]);
    expect(table.play('Aries').view(1).sides[0].zones.factory).toMatchObject([
      { card: null, faceDown: true, expended: true },
    ]);
  });

  it('mswar.zone-dry-dock: it is face up, in the order in which cards came', () => {
    const table = duel({ supply: [FILLER, LEO, ARIES], hand: [event('Leak', [you('lose-supply', 2)])] })
      .play('Leak')
      .pass(2);

    expect(faces(table, null, 'dry-dock')).toEqual(['Aries', 'Leo', 'Leak']);
  });

  it('mswar.zone-defunct: a card there is face down under a new id, and out of reach', () => {
    const erase = event('Erase', [{ do: 'move', on: 'target', to: 'defunct' }], { target: { type: 'ms' } });
    const table = duel({ dock: [LEO], hand: [erase, erase] });
    const id = table.id('Leo');

    expect(seenBy(table.play('Erase', 'Leo').pass(2), 'defunct')).toEqual([[null], [null], [null]]);
    expect(table.id('Leo')).not.toBe(id);
    expect(() => table.play('Erase', 'Leo')).toThrow('no legal target');
  });

  it('mixes a hand that takes back a card which everyone saw', () => {
    const recall = event('Recall', [{ do: 'move', on: 'target', to: 'hand' }], { target: { type: 'ms' } });
    const table = duel({ dock: [LEO, pilot('Ace')], hand: [recall, TAURUS] }, {}, 'strategic').crew('Ace', 'Leo');

    table.play('Recall', 'Leo').pass(2);

    const told = table.events.flatMap(({ cards }) => cards).map(({ id }) => id);
    expect(table.view(1).sides[0].zones.hand.filter(({ id }) => told.includes(id))).toEqual([]);
    expect(table.view(1).sides[0].zones.dock).toEqual([{ id: table.id('Ace'), seat: 0, card: 'Ace' }]);
  });
});

describe('the end of the game', () => {
  const honour = (player, amount) => event('Honour', [{ do: 'experience', player, amount }]);
  const after = (hand, first, second) =>
    duel({ hand: [hand], ...first }, second)
      .play(hand.name)
      .pass(2);

  it('mswar.zone-experience: the tracker runs from 0 to 6', () => {
    expect(after(honour('both', -2), { experience: 3 }, { experience: 1 }).experience).toEqual([1, 0]);
    expect(after(honour('you', 3), { experience: 5 }).experience).toEqual([6, 0]);
  });

  it('mswar.win-experience: the sixth point wins', () => {
    const table = duel({ dock: [ARIES], experience: 5 }, { dock: [LEO] })
      .attack('Aries')
      .pick('Leo')
      .pass(2);

    expect([table.state.result.winners, table.prompt]).toEqual([[0], null]);
  });

  it('mswar.lose-supply: the last card loses at once, before the rest of an effect', () => {
    const table = after(event('Gamble', [you('draw', 3), them('lose-supply', 20)]), { supply: 2 });

    expect([table.state.result.winners, table.count(1, 'supply')]).toEqual([[1], 20]);
  });

  it('mswar.end-draw: results at the same instant draw, and otherwise the first stands', () => {
    const famine = event('Famine', [{ do: 'lose-supply', player: 'both', count: 5 }]);

    expect(after(famine, { supply: 3 }, { supply: 3 }).state.result.winners).toEqual([]);
    expect(after(famine, { supply: 3 }, { supply: 4 }).state.result.winners).toEqual([1]);
    expect(after(honour('both', 1), { experience: 5 }, { experience: 5 }).state.result.winners).toEqual([]);
  });
});
