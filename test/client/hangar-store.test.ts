import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { range } from '#shared/engine/collections';
import { MOST_PIECES } from '#shared/formats/map';
import { scenarioSchema } from '#shared/formats/scenario';
import { saveSchema } from '#shared/protocol/hangar';
import { asDesign, newDesign } from '#shared/skirmish/armies/designing';
import { databaseIn, openDatabase } from '../../server/storage/database';
import { itemsOf, saveItem } from '../../server/storage/hangar';

let folder, db, link;

/** The server's own storage, behind a link that is `up`, `down`, or `deaf` to the answers. */
async function serve(path, { body }) {
  if (link === 'down') throw new TypeError('Failed to fetch');
  if (path.endsWith('/stock')) return Response.json({ profiles: [], weapons: [], aces: [], armies: [] });
  if (!body) return Response.json(await itemsOf(db, 'player'));
  const { data: save } = saveSchema.safeParse(JSON.parse(body));
  if (!save) return Response.json({ error: 'It is not valid.' }, { status: 400 });
  const receipt = await saveItem(db, 'player', save);
  if (link === 'deaf') throw new TypeError('Failed to fetch');
  return Response.json(receipt);
}

class Storage {
  getItem(name) {
    return this[name] ?? null;
  }
  setItem(name, value) {
    this[name] = value;
  }
  removeItem(name) {
    delete this[name];
  }
}

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'sortie-'));
  [db, link] = [await openDatabase(databaseIn(folder)), 'up'];
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  vi.stubGlobal('fetch', serve)
    .stubGlobal('localStorage', new Storage())
    .stubGlobal('addEventListener', () => {});
});

afterEach(async () => {
  vi.useRealTimers().unstubAllGlobals();
  await db.destroy();
  rmSync(folder, { recursive: true });
});

async function openTab() {
  vi.resetModules();
  const tab = {
    ...(await import('../../client/hangar/store')),
    ...(await import('../../client/hangar/state')),
    ...(await import('../../client/hangar/saving')),
    ...(await import('../../client/hangar/taking-in')),
  };
  await (await import('../../client/hangar/loading')).loadHangar();
  return { ...tab, file: (id) => tab.itemNow(id).file, state: tab.useHangar.getState };
}

const army = (name, units = []) => ({ format: 'sortie/army', version: 1, name, faction: 'zeon', limit: 500, units });
const unit = (profile) => ({ profile, weapons: ['medium-gun'], commander: false, pilot: { traits: [] } });
const suit = (more = {}) => ({ ...newDesign('zeon', 'custom-a').units[0], ...more });
const stored = async () => (await itemsOf(db, 'player')).map(({ file }) => file.name).toSorted();

it('saves once typing pauses, and undoes a run of typing as one step', async () => {
  const tab = await openTab();
  const id = tab.create(army('A'));
  for (const name of ['Ab', 'Abc']) tab.change(id, army(name), 'name');
  await vi.runAllTimersAsync();
  await tab.flush();
  expect(await itemsOf(db, 'player')).toMatchObject([{ revision: 1, file: { name: 'Abc' } }]);

  tab.undo(id);
  expect(tab.file(id).name).toBe('A');
  tab.redo(id);
  expect(tab.file(id).name).toBe('Abc');
});

it.each(['down', 'deaf'])('tries again by itself after the link was %s, and makes no copy', async (fault) => {
  const tab = await openTab();
  link = fault;
  const id = tab.create(army('One'));
  await tab.flush();
  tab.change(id, army('Two'));
  await tab.flush();
  expect(tab.state().away).toBe(true);

  link = 'up';
  await vi.runAllTimersAsync();
  await vi.waitFor(() => expect(tab.state()).toMatchObject({ away: false, unsaved: [] }));
  expect(await stored()).toEqual(['Two']);
});

it('sends at the next visit what a closed tab had not saved', async () => {
  const id = (await openTab()).create(army('Draft'));
  vi.clearAllTimers();

  expect((await openTab()).file(id).name).toBe('Draft');
  expect(await stored()).toEqual(['Draft']);
  expect(Object.keys(localStorage)).toEqual(['sortie.key']);
});

it('keeps both versions when two tabs edit one army, and says so', async () => {
  const first = await openTab();
  const id = first.create(army('Start'));
  await first.flush();
  const second = await openTab();
  second.change(id, army('Second'));
  await second.flush();
  first.change(id, army('First'));
  await first.flush();

  expect(await stored()).toEqual(['First (my version)', 'Second']);
  expect([first.file(id).name, first.file(first.state().movedTo[id]).name]).toEqual(['Second', 'First (my version)']);
  expect(first.state().notices).toEqual([expect.stringContaining('Both are kept')]);
});

it('holds an edit that the server refuses until it is mended, and saves the rest', async () => {
  const tab = await openTab();
  const id = tab.create(army(''));
  tab.create(army('Other'));
  await tab.flush();
  expect([tab.state().unsaved[0].refused, await stored()]).toEqual(['It is not valid.', ['Other']]);

  tab.change(id, army('Mended'));
  await tab.flush();
  expect([tab.state().unsaved, await stored()]).toEqual([[], ['Mended', 'Other']]);
});

it('brings back a deleted army', async () => {
  const tab = await openTab();
  const id = tab.create(army('Back'));
  await tab.flush();
  tab.remove(id);
  await tab.flush();
  expect(await stored()).toEqual([]);

  tab.restore();
  await tab.flush();
  expect(await stored()).toEqual(['Back']);
});

it('carries a design and its swarm into the armies that use it, and out again', async () => {
  const tab = await openTab();
  const launcher = { swarm: 'custom-bits', capacity: 1, range: 6, control: 1 };
  tab.create(asDesign(suit({ id: 'custom-bits', type: 'swarm' })));
  const design = tab.create(asDesign(suit({ launcher })));
  const id = tab.create(army('Mine', [unit('custom-a')]));
  expect(tab.file(id).profiles.map((profile) => profile.id)).toEqual(['custom-a', 'custom-bits']);

  tab.change(design, asDesign(suit({ move: 9, weapons: [] })));
  tab.remove(design);
  tab.change(id, { ...tab.file(id), name: 'Renamed' });
  // The weapon stays on the line until the player mends it, so it is back if the design regains it.
  expect(tab.file(id)).toMatchObject({ profiles: [{ move: 9 }], units: [unit('custom-a')] });

  tab.change(id, { ...tab.file(id), units: [] });
  expect(tab.file(id).profiles).toBeUndefined();
});

it('replaces an import that comes again', async () => {
  const tab = await openTab();
  const data = (move) => ({ ...asDesign(suit({ source: 'Data', move })), name: 'Data' });

  expect([5, 5, 7].map((move) => tab.takeIn(data(move)).outcome)).toEqual(['added', 'already here', 'replaced']);
  expect(tab.state().items).toMatchObject([{ file: { units: [{ id: 'custom-a', move: 7 }] } }]);
});

it('follows the later of two imports that hold one unit', async () => {
  const tab = await openTab();
  const data = (name, move) => ({ ...asDesign(suit({ source: name, move })), name });
  tab.takeIn(data('System', 5));
  const id = tab.create(army('Mine', [unit('custom-a')]));

  expect(tab.takeIn(data('Catalogue', 7)).file.units[0].id).toBe('custom-a');
  expect(tab.file(id).profiles).toMatchObject([{ source: 'Catalogue', move: 7 }]);
});

it('keeps a friend’s version of a design apart from ours, however often it comes', async () => {
  const tab = await openTab();
  const ours = tab.create(asDesign(suit({ move: 5 })));
  const theirs = { ...army('Theirs', [unit('custom-a')]), profiles: [suit({ move: 9 })] };
  const { id } = tab.takeIn(theirs);
  tab.change(ours, asDesign(suit({ move: 4 })));

  expect(tab.file(id).profiles).toMatchObject([{ id: tab.file(id).units[0].profile, move: 9 }]);
  expect(tab.takeIn(theirs)).toMatchObject({ id, outcome: 'already here' });
});

it('does not let a design from outside overwrite the only copy that an army holds', async () => {
  const tab = await openTab();
  const id = tab.create({ ...army('Mine', [unit('custom-a')]), profiles: [suit({ move: 5 })] });
  tab.takeIn(asDesign(suit({ move: 9 })));

  expect(tab.file(id).profiles).toMatchObject([{ move: 5 }]);
});

it('keeps a friend’s swarm, though its launcher is the same as ours', async () => {
  const tab = await openTab();
  const launcher = suit({ launcher: { swarm: 'custom-bits', capacity: 1, range: 6, control: 1 } });
  const bits = (move) => suit({ id: 'custom-bits', type: 'swarm', move });
  for (const profile of [launcher, bits(5)]) tab.create(asDesign(profile));
  const { id } = tab.takeIn({ ...army('Theirs', [unit('custom-a')]), profiles: [launcher, bits(9)] });

  expect(tab.file(id).profiles.at(-1)).toMatchObject({ type: 'swarm', move: 9 });
});

function scenario(name, pieces = 1) {
  const side = {
    army: 'any',
    zone: [
      [0, 0],
      [12, 12],
    ],
  };
  const outline = [
    [-0.5, -0.5],
    [0.5, -0.5],
    [0.5, 0.5],
    [0, 0.125],
    [-0.5, 0.5],
  ];
  const terrain = range(pieces).map((n) => ({
    piece: 'woods',
    at: [n / 11, 24],
    size: [6, 3, 6],
    rotation: n,
    outline,
  }));
  const map = { format: 'sortie/map', version: 1, name, table: { width: 48, depth: 48 }, terrain };
  return scenarioSchema.parse({
    format: 'sortie/scenario',
    version: 1,
    name,
    gameType: 'deathmatch',
    map,
    sides: [side, side],
  });
}

it('duplicates, deletes and restores a scenario, and takes in its twin only once', async () => {
  const tab = await openTab();
  const { id } = tab.takeIn(scenario('Raid'));
  expect(tab.takeIn(scenario('Raid'))).toMatchObject({ id, outcome: 'already here' });
  tab.duplicate(tab.file(id));
  tab.remove(id);
  await tab.flush();
  expect(await stored()).toEqual(['Raid (copy)']);
  tab.restore();
  await tab.flush();
  expect((await openTab()).file(id)).toEqual(scenario('Raid'));
});

it('saves at the next visit a map too large to be sent as its tab closes', async () => {
  const tab = await openTab();
  const id = tab.create(scenario('Forest'));
  await tab.flush();
  const large = scenario('Forest', MOST_PIECES);
  expect(JSON.stringify(large).length).toBeGreaterThan(65_536);
  link = 'down';
  tab.change(id, scenario('Forest', 2));
  tab.change(id, large);
  tab.flushBeforeLeaving();
  await tab.flush();

  link = 'up';
  await openTab();
  expect((await itemsOf(db, 'player')).map(({ file }) => file)).toEqual([large]);
  expect(Object.keys(localStorage).filter((name) => name.includes('draft'))).toEqual([]);
});

it('knows when the browser has no room for a draft, leaves no older one, and still saves', async () => {
  const tab = await openTab();
  const id = tab.create(scenario('Small'));
  vi.spyOn(localStorage, 'setItem').mockImplementation(() => {
    throw new Error('The quota has been exceeded.');
  });
  tab.change(id, scenario('Large'));
  expect(tab.state().unsaved).toMatchObject([{ onlyInTab: true }]);
  expect(Object.keys(localStorage).filter((name) => name.includes('draft'))).toEqual([]);
  await tab.flush();
  expect(await stored()).toEqual(['Large']);
});

it('passes a card’s edit, and its undo, to a deck and to that deck’s history', async () => {
  const tab = await openTab();
  const card = {
    number: 'A-1',
    name: 'A',
    type: 'event',
    corps: '',
    cost: 1,
    keywords: [],
    abilities: [],
    manual: true,
  };
  const head = { version: 1, game: 'ms-war', name: 'Mine' };
  const list = tab.create({ ...head, format: 'sortie/cards', cards: [card] });
  const deck = tab.create({ ...head, format: 'sortie/deck', lines: [{ card: 'A-1', count: 1 }], cards: [card] });
  tab.change(deck, { ...tab.file(deck), name: 'Renamed' });
  tab.change(list, { ...tab.file(list), cards: [{ ...card, cost: 2 }] });
  tab.undo(deck);
  expect(tab.file(deck)).toMatchObject({ name: 'Mine', cards: [{ cost: 2 }] });
  tab.undo(list);
  tab.remove(list);
  await tab.flush();
  expect(await itemsOf(db, 'player')).toMatchObject([{ file: { format: 'sortie/deck', cards: [card] } }]);
});
