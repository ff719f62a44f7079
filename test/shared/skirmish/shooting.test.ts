import { expect, it } from 'vitest';
import { at, battle, north } from '../../support/battle';

it('shoot.flank: a shot from outside the target’s arc rerolls one miss', () => {
  const table = battle({ gundam: at(24, 10, north, { weapons: ['vulcan'] }), dom: at(24, 22, north) });

  table.rolling([6, 5, 2], [5], [2, 2]).shoot('gundam', 'dom', 'vulcan');

  expect(table.unit('dom').integrity).toBe(2);
});
