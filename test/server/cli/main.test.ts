import { describe, expect, it } from 'vitest';
import { version } from '../../../package.json';
import { expectFailure, jsonOf, sortie } from './sortie';

describe('sortie', () => {
  it('prints its version', async () => {
    expect(await sortie('--version')).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
  });

  it.each(['serve', 'list', 'simulate', 'odds', 'sight'])('has help for %s', async (command) => {
    const { code, stdout } = await sortie(`${command} --help`);
    expect(code).toBe(0);
    expect(stdout).toContain(`Usage: sortie ${command}`);
  });

  it('names a command that it does not know', () => expectFailure(sortie('simulat'), 2, 'no command called "simulat"'));

  it('names an option that it does not know', () => expectFailure(sortie('list maps --loudly'), 2, '--loudly'));
});

describe('sortie list', () => {
  it('counts the units and pieces of each scenario', async () => {
    expect(await jsonOf('list scenarios')).toContainEqual({ name: 'perevalka', units: 14, pieces: 23 });
  });

  it.each([
    ['armies', { name: 'blues-and-royals', faction: 'federation', units: 7 }],
    ['maps', { name: 'perevalka', width: 60, depth: 48 }],
    ['campaigns', { name: 'solar-gryps', sides: 3, keys: 5 }],
    ['weapons', { name: 'beam-rifle', range: '12-36', damage: 3 }],
    ['decks', { name: 'tidewatch', game: 'ms-war', cards: 50 }],
    ['cards', { number: 'TW-01', type: 'ms' }],
  ])('lists %s', async (kind, row) => {
    expect(await jsonOf(`list ${kind}`)).toContainEqual(expect.objectContaining(row));
  });

  it('prints a table for people', async () => {
    expect((await sortie('list scenarios')).stdout).toMatch(/^NAME +UNITS +PIECES\n(.*\n)*perevalka +14 +23\n/);
  });

  it('says what can be listed', () =>
    expectFailure(sortie('list dragons'), 2, 'scenarios, armies, maps, campaigns, weapons'));
});
