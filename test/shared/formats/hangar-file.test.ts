import { expect, it } from 'vitest';
import { catalogue } from '../../../server/content';
import { imported, system, unit } from '../../support/battlescribe';
import { army, suit } from '../../support/scenario';

const units = (...profiles) => ({ format: 'sortie/units', version: 1, units: profiles });
const design = { ...catalogue.profiles.get('dom'), id: 'custom-1', printedCost: undefined };

it('gives every file of a hangar, with the problems of each', () => {
  const files = [army('zeon', [suit('dom')], 10), units(design)];

  expect(imported(JSON.stringify({ format: 'sortie/hangar', version: 1, files }))).toMatchObject([
    {
      files: [{ name: 'Zeon' }, { units: [{ id: 'custom-1' }] }],
      problems: [expect.stringMatching(/^Zeon: .*limit is 10/)],
    },
  ]);
});

it.each([
  [{ weapons: [{ table: 'pea-shooter' }] }, 'pea-shooter'],
  [{ boost: 3 }, 'twice its Move'],
  [{ move: 0, boost: null }, 'has no Move'],
  [{ launcher: { swarm: 'dom', capacity: 1, range: 9, control: 1 } }, 'no swarm'],
])('finds the fault in a unit with %j', (change, cause) => {
  expect(imported(JSON.stringify(units({ ...design, ...change })))[0].problems).toEqual([
    expect.stringContaining(cause),
  ]);
});

it('reads JSON that was pasted with its Markdown fence', () => {
  const json = JSON.stringify(units(design), null, 2);

  expect(imported(`\`\`\`json\n${json}\n\`\`\`\n`)).toEqual(imported(json));
});

it('lets a list use the units of a file that comes after it', () => {
  expect(imported('2x Heron', system(unit('Heron')))[0]).toMatchObject({
    problems: [],
    files: [{ profiles: [{ name: 'Heron' }] }],
  });
});

it('keeps the rest of a hangar when one of its files is faulty', () => {
  const files = [{ format: 'sortie/army', version: 1 }, catalogue.armies.get('zeon-starter')];

  expect(imported(JSON.stringify({ format: 'sortie/hangar', version: 1, files }))).toMatchObject([
    { files: [files[1]], problems: [expect.stringContaining('Item 1 was left out')] },
  ]);
});
