import { expect, it } from 'vitest';
import { explainDefence } from '#shared/skirmish/attack/explain';
import { at, battle, north, south } from '../../support/battle';

it('says what each hit of a penetrating weapon takes to block', () => {
  const table = battle({ gundam: at(24, 10, north, { weapons: ['beam-rifle'] }), dom: at(24, 30, south) });

  const [plan] = table.rolling([1]).shoot('gundam', 'dom', 'beam-rifle').plans();

  expect(explainDefence(plan).reasons).toContain('Armour blocks a 3 on 5+, blocks a 4–5 on 6+, cannot block a 6');
});
