import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { connectTo } from '../../../server/storage/database';
import { emptyPlace } from '../../support/database';
import { passive, play, Player, twoPlayers } from '../../support/player';
import { TestServer } from '../../support/server';
import { expectFailure, jsonOf, scratchFolder, sortie } from '../cli/sortie';

const scratch = scratchFolder();

async function newPlace() {
  const made = await emptyPlace();
  onTestFinished(made.remove);
  return made;
}

function serving({ flags }) {
  const server = Object.assign(new TestServer(), { flags });
  onTestFinished(() => server.dispose());
  return server.start();
}

async function rowsIn(place) {
  const db = await connectTo(place);
  const names = (await db.introspection.getTables()).map(({ name }) => name).filter((name) => name !== 'claims');
  const rowsOf = async (name) => (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row));
  const tables = await Promise.all(names.map(async (name) => [name, (await rowsOf(name)).toSorted()]));
  await db.destroy();
  return Object.fromEntries(tables);
}

it('backs up a server in mid-play, and another carries the match on from the backup', async () => {
  const [first, second, file] = [await newPlace(), await newPlace(), join(scratch.path, 'live backup.db')];
  const { id, owner, tabs } = await twoPlayers(await serving(first));
  await play(tabs, passive, ({ prompt }) => prompt.kind === 'act');
  const before = tabs[0].match;

  let backup;
  void jsonOf('backup', file, ...first.flags).then(
    (report) => (backup = report),
    (error) => (backup = error),
  );
  while (!backup) {
    await tabs[0].move({ type: 'draw' });
    await tabs[0].move({ type: 'decline' });
  }
  expect(backup).toMatchObject({ file, tables: 1 });
  expect(await jsonOf('restore', file, ...second.flags)).toMatchObject({ tables: 1 });

  const tab = await Object.assign(new Player(await serving(second)), { key: owner.key }).join(id);
  expect(tab.view).toEqual(before.view);
  expect(tab.promptId).toBeGreaterThan(before.promptId);
  await tab.move({ type: 'concede' });
  expect(tab.view.result).toMatchObject({ winners: [1] });
});

it('carries every row of every table through a restore and a backup', async () => {
  const frozen = scratch.save('frozen.db', brotliDecompressSync(readFileSync('test/saves/version-1/sortie.db.br')));
  const [{ flags }, copy] = [await newPlace(), join(scratch.path, 'copy.db')];

  await jsonOf('restore', frozen, ...flags);
  await jsonOf('backup', copy, ...flags);

  const rows = await rowsIn(frozen);
  expect(Object.keys(rows).filter((name) => rows[name].length === 0)).toEqual([]);
  expect(await rowsIn(copy)).toEqual(rows);
  await Promise.all([
    expectFailure(sortie('restore', copy, ...flags), 1, 'there are games in it already'),
    expectFailure(sortie('backup', copy, ...flags), 1, 'exists already'),
  ]);
  expect(readdirSync(scratch.path).filter((name) => name.startsWith('.'))).toEqual([]);
});

it('says what is wrong with a backup, or with where it should come from', async () => {
  const { flags } = await newPlace();
  await expectFailure(
    sortie('restore', scratch.save('notes.txt', 'Not a database. '.repeat(99)), ...flags),
    1,
    'not a database',
  );
  await expectFailure(sortie('restore', scratch.save('empty.db', ''), ...flags), 1, 'not a backup of Sortie');
  await expectFailure(
    sortie('backup', join(scratch.path, 'none.db'), '--data', join(scratch.path, 'none')),
    1,
    'There are no games in',
  );
});
