import { expect, it } from 'vitest';
import { writeBundle } from '#shared/formats/bundle';
import { scenarioSchema } from '#shared/formats/scenario';
import { piece, scenario } from '../../support/scenario';
import { ARCH } from '../../support/stacked-map';
import { jsonOf, scratchFolder, sortie } from './sortie';

const folder = scratchFolder();
const model = { hash: ARCH.hash, colliders: [{ at: [0, 0, 0], size: [1, 1, 1] }] };
const walled = scenarioSchema.parse(
  scenario({ terrain: [{ ...piece('model', 24, 24, [48, 6, 1]), model }], rounds: 1, gameType: 'skirmish' }),
);
const exported = folder.save('walled.json', writeBundle(walled, new Map([[ARCH.hash, ARCH.bytes]])));

it('checks an exported scenario, and gives its warnings', async () => {
  expect(await jsonOf('check', exported)).toEqual({
    kind: 'scenario',
    ok: true,
    problems: [],
    warnings: [expect.stringContaining('Only a Boost'), expect.stringContaining('Only a Boost')],
    pieces: 1,
  });
});

it('fails one that lacks its model and cannot be played', async () => {
  const { code, stdout } = await sortie(
    'check --json',
    folder.save('bad.json', writeBundle({ ...walled, objective: [60, 5] }, new Map())),
  );

  expect([code, JSON.parse(stdout).problems]).toEqual([
    1,
    [expect.stringContaining('is missing from the file'), expect.stringContaining('off the table')],
  ]);
});

it('rules on sight on it, and plays it', async () => {
  expect(await jsonOf('sight --from 24,10,0 --to 24,38,180', exported)).toMatchObject({ cover: 'no-sight' });
  expect(await jsonOf('simulate --games 1 --scenario', exported)).toMatchObject({ finished: 1, refused: 0 });
});
