import { describe, expect, it } from 'vitest';
import { duel, event, FILLER, ms } from '../../support/card-table';

const LOSS = event('Loss', [{ do: 'discard', player: 'opponent', count: 2 }], { cost: 1 });
const FLOWER = event(
  'Flower',
  [
    { do: 'draw', player: 'you', count: 3 },
    { do: 'discard', player: 'you', count: 2 },
  ],
  { cost: 2 },
);

describe('the book’s examples', () => {
  it('mswar.t-chain: three Events resolve from the last to the first', () => {
    const table = duel(
      { hand: [LOSS, LOSS], materials: 2 },
      { hand: [FLOWER, FILLER, FILLER, FILLER], materials: 2 },
      'strategic',
    );
    const hand = () => table.names(1, 'hand').length;

    table.play('Loss').play('Flower').play('Loss').pass(2);
    const hands = [hand(), ...[1, 2, 3].map(() => table.pick('Filler', 'Filler') && hand())];

    expect(hands).toEqual([3, 4, 2, 0]);
    expect([table.names(1, 'supply').length, table.names(1, 'dry-dock').length]).toEqual([17, 7]);
    expect(table.names(0, 'dry-dock')).toEqual(['Loss', 'Loss']);
  });

  it('mswar.t-double-defence: the attacker beats the first defender and falls to the second', () => {
    const table = duel(
      { dock: [ms('Bird', 3)] },
      { dock: [ms('Leo', 2, { keywords: ['additional-defender'] }), ms('Aries', 3)] },
    );

    table.attack('Bird').pick('Leo', 'Aries').pass(2);

    expect([table.names(0, 'dry-dock'), table.names(1, 'dry-dock'), table.names(1, 'front')]).toEqual([
      ['Bird'],
      ['Leo'],
      ['Aries'],
    ]);
    expect(table.state.sides.map(({ experience }) => experience)).toEqual([1, 1]);
  });
});
