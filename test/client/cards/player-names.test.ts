import { expect, it } from 'vitest';
import { toldOf } from '../../../client/cards/player-names';
import { duel, event, you } from '../../support/card-table';

it('names the player in place of the deck, but leaves a card that is named after the deck', () => {
  const table = duel({ hand: [event('North Wind', [you('draw')])] }, {}, 'strategic');

  table.play('North Wind').until('strategy');

  expect(table.events.filter(({ text }) => text).map((each) => toldOf('Ada', table.view(0), each))).toEqual([
    'Ada plays North Wind.',
    'North Wind resolves.',
    'Ada draws 1 card.',
  ]);
});
