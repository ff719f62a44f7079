import { describe, expect, it } from 'vitest';
import { aimed, auto, unit, war, you } from '../../support/war-table';

const HIT = { do: 'damage', on: 'target', amount: 1 };

describe('a question', () => {
  it('for targets names the card and what it does, to its player alone', () => {
    const volley = aimed('Volley', HIT, { types: ['unit'], upTo: 2 });
    const table = war({ hand: [volley] }, { field: [unit('A'), unit('B')] }).play('Volley');

    expect(table.view(0).prompt.question).toBe('Pick targets for Volley. Deal 1 damage to each of up to 2 Units.');
    for (const other of [1, null]) expect(JSON.stringify(table.view(other))).not.toMatch(/Volley|Deal 1/);
  });

  it('for the order of effects says what each does, as does the one for its target', () => {
    const scout = unit('Scout', [1, 1, 1], [], { abilities: [auto('C', 'attacks', [you('draw')])] });
    const snipe = auto('C', 'attacks', [HIT, { do: 'roll', on: 'target' }], { target: { types: ['unit'] } });
    const table = war({ field: [scout, unit('Sniper', [1, 1, 1], [], { abilities: [snipe] })] });

    table.until('attack').sortie({ space: ['Scout', 'Sniper'] });

    expect(table.prompt.moves).toMatchObject([
      { label: 'Scout’s Auto C', detail: 'Draw 1 card.' },
      { label: 'Sniper’s Auto C', detail: 'Deal 1 damage to a Unit. Roll it.' },
    ]);
    expect(table.choose('1').prompt.question).toBe(
      'Pick a target for Sniper’s Auto C. Deal 1 damage to a Unit. Roll it.',
    );
  });
});
