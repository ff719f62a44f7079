import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { assetsIn, withHashes, writeBundle } from '#shared/formats/bundle';
import { MOST_PIECES } from '#shared/formats/map';
import { scenarioSchema } from '#shared/formats/scenario';
import { readScenarioFile, scenarioOn } from '#shared/formats/scenario-file';
import { groundHeight } from '#shared/skirmish/movement/levels';
import { fieldOf } from '#shared/skirmish/setup/field';
import { coverAmong } from '#shared/skirmish/sight/sight';
import { catalogue } from '../../../server/content';
import { imported } from '../../support/battlescribe';
import { piece, scenario, suit } from '../../support/scenario';
import { ARCH, fakeAsset, stackedMap } from '../../support/stacked-map';

const read = (content) => readScenarioFile(Buffer.from(content), catalogue);
const mapOf = (terrain, more = {}) => ({ ...scenario({ terrain }).map, ...more });
/** The first piece is on line 2, the second on line 3, and so on. */
const typed = (...lines) =>
  `{ "format": "sortie/map", "version": 1, "name": "Ours", "table": { "width": 48, "depth": 48 }, "terrain": [\r\n${lines.join(',\r\n')}\r\n] }`;
const BLOCK = '{ "piece": "block", "at": [24, 28] }';

describe('a map of 200 duplicated, turned and stacked pieces', () => {
  function rulingsOn(map) {
    const field = fieldOf(map, catalogue);
    const suitAt = (x, z) => {
      const pose = { x, y: groundHeight(field, { x, z }), z, facing: x * 40 };
      return { pose, radius: 2.36, height: 5, shape: 'suit' };
    };
    return range(1000).map((pair) => {
      const [x, z] = [3 + ((pair * 7.31) % 70), 3 + ((pair * 3.17) % 50)];
      return coverAmong(field, suitAt(x, z), suitAt(x + 5 + (pair % 16), z + (pair % 13)), []);
    });
  }
  const map = stackedMap();
  const rulings = rulingsOn(map);

  it.each([
    ['a map', map],
    ['a scenario', scenarioOn(map)],
  ])('gives the same sight rulings after export and import as %s', (_, file) => {
    const [{ files, assets, problems }] = imported(writeBundle(file, new Map([[ARCH.hash, ARCH.bytes]])));

    expect([problems, assets, files[0].map.terrain.length]).toEqual([[], new Map([[ARCH.hash, ARCH.bytes]]), 200]);
    expect(rulingsOn(files[0].map)).toEqual(rulings);
    expect(new Set(rulings.map(({ hidden }) => hidden)).size).toBeGreaterThan(100);
  });

  it.each([
    ['elevation', { elevation: undefined }],
    ['rotation', { rotation: 0 }],
    ['outlines', { outline: undefined }],
    ['own rules', { rules: undefined }],
    ['colliders', { piece: 'block', model: undefined }, ({ model }) => model],
  ])('would give others without its %s', (_, loss, affects = () => true) => {
    const lossy = rulingsOn({
      ...map,
      terrain: map.terrain.map((each) => (affects(each) ? { ...each, ...loss } : each)),
    });

    expect(lossy.filter(({ hidden }, pair) => hidden !== rulings[pair].hidden).length).toBeGreaterThan(10);
  });
});

describe('a bundle', () => {
  const [mat, miniature] = [fakeAsset(1), fakeAsset(2)];
  const assets = new Map([ARCH, mat, miniature].map(({ hash, bytes }) => [hash, bytes]));
  const arch = stackedMap().terrain.find(({ model }) => model);
  const file = scenarioSchema.parse(
    scenario({
      table: { width: 48, depth: 48, picture: mat.hash },
      terrain: [piece('block', 5, 20), arch, arch],
      zeon: [suit('dom', [], { model: { hash: miniature.hash } })],
    }),
  );
  const withArch = (change) => {
    const json = JSON.parse(writeBundle(file, assets));
    json.assets[ARCH.hash] = change(json.assets[ARCH.hash]);
    return JSON.stringify(json);
  };

  it.each([
    ['a scenario', file, 3],
    ['an army', file.sides[1].army, 1],
    ['a hangar', { format: 'sortie/hangar', version: 1, files: [file, file.sides[1].army] }, 3],
  ])('of %s brings back each asset that it uses, once', (_, written, count) => {
    const [back] = imported(writeBundle(written, assets));

    expect(back.files).toEqual(written.files ?? [written]);
    expect([...back.assets]).toEqual(assetsIn(written).map((hash) => [hash, assets.get(hash)]));
    expect(back.assets.size).toBe(count);
  });

  it('follows assets that are stored under other hashes', () => {
    const [old, fresh] = [assetsIn(file), [3, 4, 5].map((fill) => fakeAsset(fill).hash)];

    expect(assetsIn(withHashes(file, new Map(old.map((hash, index) => [hash, fresh[index]]))))).toEqual(fresh);
  });

  it.each([
    ['is missing from the file', () => undefined],
    ['is cut off after 300 of 600 bytes', (text) => text.slice(0, 401)],
    ['does not match its hash', (text) => `${text.slice(0, 100)}AAAA${text.slice(104)}`],
    ['is damaged: it is not base64', (text) => `${text.slice(0, 400)}…${text.slice(401)}`],
    ['is empty', () => ''],
  ])('says that a model %s, and keeps the rest', (cause, change) => {
    const back = read(withArch(change));

    expect(back.problems).toEqual([`The model of piece 2 of Test (${ARCH.hash.slice(0, 8)}…) ${cause}.`]);
    expect([back.scenario, [...back.assets.keys()]]).toEqual([file, [mat.hash, miniature.hash]]);
  });

  it('only warns of a file that never held its assets', () => {
    expect(read(JSON.stringify(file))).toMatchObject({ problems: [], warnings: { length: 3 } });
  });
});

describe('a map file', () => {
  it('opens as a scenario with a zone along each of two edges', () => {
    expect(read(typed(BLOCK))).toMatchObject({
      kind: 'map',
      scenario: { name: 'Ours', sides: scenario().sides.map(({ zone }) => ({ zone })) },
    });
  });

  it('may name its JSON Schema', () => {
    expect(read(JSON.stringify({ $schema: 'map.json', ...mapOf([]) }))).toEqual(read(JSON.stringify(mapOf([]))));
  });

  it.each([
    ['{ "piece": "block", "at": [24, "far"] }', 'line 3, piece 2, terrain[1].at[1]: expected number, received string'],
    ['{ "piece": "block" }', 'line 3, piece 2, terrain[1].at: expected'],
    ['{ "piece": "block", "at": [1, 1],\n"turn": 9 }', 'line 4, piece 2, terrain[1]: Unrecognized key: "turn"'],
    ['{ "piece": "blok", "at": [1, 1] }', 'Line 3: Piece 2: There is no terrain piece called "blok"'],
    ['{ "piece": "block", "at": [60, 1] }', 'Line 3: Piece 2 is at 60, 1, off a table of 48 by 48'],
    ['{ "piece": "block" "at": [1, 1] }', 'comma expected on line 3, at piece 2'],
  ])('is refused with the place and the cause for %s', (line, cause) => {
    expect(read(typed(BLOCK, line, BLOCK)).refused).toContain(cause);
  });

  it('is refused with the place where it breaks off', () => {
    expect(read(typed(BLOCK, BLOCK).slice(0, -12)).refused).toContain('breaks off on line 3, at piece 2');
  });

  it.each([
    ['itself', (map) => map],
    ['a scenario', (map) => ({ ...scenario(), map })],
  ])('in %s, says only that it is too new or has too many pieces', (_, within) => {
    const refusal = (map) => read(JSON.stringify(within(map))).refused;

    expect(refusal(mapOf([{ kind: 'future' }], { version: 2, weather: 1 }))).toBe(
      'The file is of version 2, and needs a newer Sortie: this one reads version 1.',
    );
    expect(refusal(mapOf(range(MOST_PIECES + 1).map(() => ({}))))).toBe('The map has 501 pieces; the limit is 500.');
  });
});

it('refuses a scenario that names an army that Sortie lacks, but opens one that cannot be played', () => {
  const text = (settings) => JSON.stringify(scenario(settings), null, 2);

  expect(read(text({ armies: ['zeon-starter', 'nobody'] })).refused).toMatch(/^Line \d\d: There is no army called/);
  expect(read(text({ teams: [1, 1] })).scenario.sides).toHaveLength(2);
});
