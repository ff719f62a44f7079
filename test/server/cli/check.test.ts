import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { writeMatch } from '#shared/formats/write-match';
import { faction, figures, link, pick, roster, system, unit } from '../../support/battlescribe';
import { TestMatch } from '../../support/match';
import { army, suit } from '../../support/scenario';
import { expectFailure, jsonOf, scratchFolder, sortie } from './sortie';

const folder = scratchFolder();
const saved = join(folder.path, 'new', 'matches');
let tally;
let files;

async function faultsOf(...given) {
  const { code, stdout, stderr } = await sortie('check --json', ...given);
  expect([code, stderr]).toEqual([1, '']);
  return JSON.parse(stdout);
}

beforeAll(async () => {
  tally = await jsonOf('simulate --scenario supply-depot --bots random --games 2 --save', saved);
  files = readdirSync(saved).map((name) => join(saved, name));
});

describe('sortie check, on a match', () => {
  it('verifies each file that simulate saved', async () => {
    const [first, second] = await Promise.all(files.map((file) => jsonOf('check', file)));

    expect(first).toEqual({
      kind: 'match',
      ok: true,
      problems: [],
      warnings: [],
      decisions: tally.decisions - second.decisions,
      diceVerified: true,
    });
  });

  it('catches a changed die', async () => {
    const text = readFileSync(files[0], 'utf8').replace(/"faces":\[(\d)/, (_, face) => `"faces":[${(face % 6) + 1}`);

    expect(await faultsOf(folder.save('loaded.json', text))).toMatchObject({
      kind: 'match',
      ok: false,
      diceVerified: false,
      problems: [expect.stringContaining('Die 1, at step 0')],
    });
  });

  it('reads one that an editor has laid out and saved its own way', async () => {
    const text = JSON.stringify(JSON.parse(readFileSync(files[0], 'utf8')), null, 2).replaceAll('\n', '\r\n');

    expect(await jsonOf('check', folder.save('notepad.json', Buffer.from(`\ufeff${text}`, 'utf16le')))).toMatchObject({
      diceVerified: true,
    });
  });

  it('passes no verdict on the dice of one that is not over', async () => {
    const { record } = TestMatch.of('supply-depot', 'live').playOn('random', ({ match }) => match.promptId === 20);

    expect(await jsonOf('check', folder.save('live.json', writeMatch(record)))).toEqual({
      kind: 'match',
      ok: true,
      problems: [],
      warnings: [expect.stringContaining('not over')],
      decisions: 20,
    });
  });
});

describe('sortie check, on other files', () => {
  it.each([
    ['maps/battlefields/perevalka.json', { kind: 'map', pieces: 23 }],
    ['maps/scenarios/perevalka.json', { kind: 'scenario', pieces: 23 }],
    ['models/armies/blues-and-royals.json', { kind: 'army', points: 1980 }],
  ])('passes %s', async (file, facts) => {
    expect(await jsonOf('check', file)).toEqual({ ok: true, problems: [], warnings: [], ...facts });
  });

  it.each([
    ['an army over its limit', () => folder.save('army.json', army('zeon', [suit('dom')], 10)), 'army', 'limit'],
    ['half a file', () => folder.save('half.json', readFileSync(files[0]).subarray(0, 9000)), 'unknown', 'not JSON'],
    ['another program’s file', () => 'package.json', 'unknown', '"format"'],
    ['a folder', () => folder.path, 'unknown', 'it is a folder'],
    ['no file', () => 'nowhere.json', 'unknown', 'no file called'],
    [
      'a map over its limit',
      () => folder.save('big.json', `{"format":"sortie/map"}${' '.repeat(16e6)}`),
      'map',
      '16 MB',
    ],
  ])('fails %s', async (_, file, kind, cause) => {
    expect(await faultsOf(file())).toMatchObject({
      kind,
      ok: false,
      problems: [expect.stringContaining(cause)],
      warnings: [],
    });
  });
});

describe('sortie check, on what the hangar imports', () => {
  const zeon = () => folder.save('zeon.cat', faction('Zeon', link('Heron')));

  it('lists what a catalogue offers, given its game system', async () => {
    const gameSystem = folder.save('game.gst', system(unit('Heron'), unit('Egret')));

    expect(await jsonOf('check', zeon(), '--with', gameSystem)).toEqual({
      kind: 'units',
      ok: true,
      problems: [],
      warnings: [],
      units: [{ name: 'Heron', move: 4, boost: 8, integrity: 4, armour: { dice: 2, on: 5 } }],
    });
  });

  it('says what is wrong with a file that it was given to lean on', async () => {
    const units = folder.save('bad.json', '{ "format": "sortie/units", "version": 1 }');

    expect((await faultsOf(zeon(), '--with', units)).problems[0]).toContain('bad.json: The file is not a valid');
  });

  it('fails a catalogue without it', async () => {
    expect(await faultsOf(zeon())).toMatchObject({ kind: 'units', problems: [expect.stringContaining('game system')] });
  });

  it('prices a roster', async () => {
    const file = folder.save('patrol.ros', roster(200, [pick('Heron', 2, 200, figures('Heron'))]));

    expect(await jsonOf('check', file)).toMatchObject({ kind: 'army', ok: true, points: 200 });
  });
});

it('simulate says so before it plays, if it cannot save', () =>
  expectFailure(sortie('simulate --save', folder.save('file', '')), 1, 'a file stands where a folder should'));
