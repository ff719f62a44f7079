import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { newDesign } from '#shared/skirmish/armies/designing';
import { passive, Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const [design] = newDesign('zeon', 'custom-kampfer').units;
const zaku = { profile: 'zaku-ii', weapons: ['medium-gun'] };
const army = (changes = {}) => ({
  ...{ format: 'sortie/army', version: 1, name: 'Cyclops Team', faction: 'zeon', limit: 5000 },
  units: [{ profile: design.id, weapons: ['medium-gun'] }, zaku],
  profiles: [design],
  ...changes,
});
const stripped = army({
  faction: 'federation',
  units: [{ profile: 'gm-ground', weapons: [], without: ['smoke-launcher'] }],
});

let serial = 0;
async function keep(player, file, id = `army-number-${serial}`) {
  await player.call('/hangar/items', { id, file, base: 0, writer: 'this-test', serial: ++serial });
  return { hangar: id };
}

const request = (changes) => ({ scenario: 'supply-depot', seats: ['me', 'computer'], ...changes });
const termsOf = async (player, changes) =>
  (await player.join((await player.call('/tables', request(changes))).id)).view.terms;

async function lobby(changes = {}) {
  const [owner, friend] = [new Player(server, 'Amuro'), new Player(server, 'Char')];
  const { id } = await owner.call('/tables', request({ seats: ['me', 'friend'], lobby: true, ...changes }));
  await friend.sit(id, await owner.invitation(id));
  const [host, guest] = [await owner.join(id), await friend.join(id)];
  await host.catchUp();
  return { id, owner, friend, host, guest };
}

/** Gives the refusal, if there is one. */
const tell = async (tab, type, message) => (await tab.ask(type, message, 'lobby')).reason;
const ready = (tab, revision = tab.lobby.revision) => tell(tab, 'ready', { ready: true, revision });
const withoutPieces = (terms) => ({ ...terms, field: { ...terms.field, pieces: [] } });
const readiness = (tab) => tab.lobby.seats.map((seat) => seat.ready);

async function start(first, last) {
  await first.catchUp();
  await ready(first);
  last.send('ready', { ready: true, revision: first.lobby.revision });
  await Promise.all([first, last].map((tab) => tab.until(({ view }) => view)));
}

describe('a new table', () => {
  const owner = new Player(server);

  it('takes any army whose points fit the limit, whatever it was built for', async () => {
    const armies = [await keep(owner, army()), 'zeon-raiders'];

    const { forces, sheets } = await termsOf(owner, { armies, limits: [1111, 1111] });

    expect(forces.map(({ name }) => name)).toEqual(['Cyclops Team', 'Zeon Raiders']);
    expect([sheets.a1.profile.custom, sheets.a2.profile.custom]).toEqual(['designed', undefined]);
  });

  it('lets allies split their team’s limit unevenly', async () => {
    const armies = [await keep(owner, army()), 'zeon-starter', 'federation-company', 'axis-starter'];
    const seats = ['me', 'me', 'me', 'me'];

    const { forces } = await termsOf(owner, { scenario: 'two-fronts', seats, armies, limits: [400, 1200, 2000, 1200] });

    expect(forces[2].name).toBe('Federation Company');
  });

  it.each([
    [{ armies: ['zeon-raiders', 'zeon-starter'], limits: [1000, 1000] }, /Zeon Starter.*its limit is 1000/],
    [{ limits: [3000, 3001] }, 'the same points limit, not 3000 and 3001'],
    [{ limits: [3000] }, 'Give a points limit for each of the 2 sides'],
    [{ limits: [0, 0] }, /^400: limits/],
    [{ scenario: 'low-orbit', armies: ['zeon-divers', 'zeon-divers'] }, 'cannot fight in space'],
    [{ armies: [army(), army()] }, /^400: armies/],
  ])('refuses what does not fit (%#)', (changes, cause) => expect(termsOf(owner, changes)).rejects.toThrow(cause));

  it('refuses an illegal army, a file of units, and an army from another’s hangar', async () => {
    const open = (pick) => termsOf(owner, { armies: [pick, 'zeon-raiders'], limits: [1000, 1000] });

    await expect(open(await keep(owner, army({ units: [] })))).rejects.toThrow('The army has no units');
    await expect(open(await keep(owner, newDesign('zeon', 'custom-one')))).rejects.toThrow('has no such army');
    await expect(open(await keep(new Player(server), army()))).rejects.toThrow('has no such army');
  });

  it('starts at once if no seat is a friend’s', async () => {
    expect((await termsOf(owner, { lobby: true })).name).toBe('Supply Depot');
  });
});

describe('a lobby', () => {
  it('shows a guest’s custom army to the host, and starts on the copy that they agreed to', async () => {
    const { friend, host, guest } = await lobby();
    const pick = await keep(friend, army());
    await tell(guest, 'pick-army', { seat: 1, army: pick });
    await host.catchUp();
    const { terms, seats } = host.lobby;
    expect(terms.sheets.b1).toMatchObject({ profile: { custom: 'designed' }, move: design.move });
    expect(seats[1]).toMatchObject({ side: 'Cyclops Team', name: 'Char', mayPick: false, source: null });

    await keep(friend, army({ profiles: [{ ...design, move: 8 }] }), pick.hangar);
    await start(host, guest);
    await keep(friend, null, pick.hangar);

    expect(withoutPieces(host.view.terms)).toEqual(terms);
    expect((await friend.join(host.table.id)).view.terms).toEqual(host.view.terms);
    expect(await tell(guest, 'pick-army', { seat: 1, army: 'zeon-raiders' })).toContain('The match has started');
    await [host, guest].find((tab) => tab.isToDecide).decide(passive(host.view));
  });

  it('clears Ready at a change, and refuses a Ready that did not see it', async () => {
    const { host, guest } = await lobby();
    const seen = host.lobby.revision;
    await ready(host);
    expect(readiness(host)).toEqual([true, false]);

    await guest.catchUp();
    await tell(guest, 'pick-army', { seat: 1, army: 'zeon-raiders' });
    expect(readiness(guest)).toEqual([false, false]);
    await ready(guest);
    await host.catchUp();

    expect(await ready(host, seen)).toContain('The table has just changed');
    expect(readiness(host)).toEqual([false, true]);
    expect(host.lobby.lastChange).toBe('Char picked Zeon Raiders.');
    await tell(guest, 'ready', { ready: false, revision: seen });
    expect(readiness(guest)).toEqual([false, false]);
  });

  it('holds a pick to the side’s limit, the picker’s seat and the picker’s hangar', async () => {
    const { owner, host, guest } = await lobby();
    const pick = (tab, seat, picked) => tell(tab, 'pick-army', { seat, army: picked });

    expect(await pick(guest, 1, 'zeon-battalion')).toContain(`its limit is ${guest.lobby.seats[1].limit}`);
    expect(await pick(guest, 1, await keep(owner, army()))).toContain('has no such army');
    expect(await pick(guest, 0, 'zeon-raiders')).toContain('not yours to pick');
    expect(await pick(host, 1, 'zeon-raiders')).toContain('not yours to pick');
    expect(await pick(host, 9, 'zeon-raiders')).toContain('not yours to pick');
    expect(host.lobby.revision).toBe(0);
  });

  it('lets the owner pick for the computer, which is always ready', async () => {
    const { host, guest } = await lobby({ scenario: 'two-fronts', seats: ['me', 'friend', 'computer', 'me'] });

    expect(await tell(guest, 'pick-army', { seat: 2, army: 'zeon-raiders' })).toContain('not yours to pick');
    await tell(host, 'pick-army', { seat: 2, army: 'zeon-raiders' });
    expect(readiness(host)).toEqual([false, false, true, false]);
    await start(host, guest);

    expect(guest.table.seats[2].side).toBe('Zeon Raiders');
  });

  it('waits for the owner to switch on a setting that an army needs', async () => {
    const { friend, host, guest } = await lobby();
    const allow = (tab, setting) => tell(tab, 'allow', { setting });
    await tell(guest, 'pick-army', { seat: 1, army: await keep(friend, stripped) });
    await host.catchUp();
    expect(host.lobby.seats[1].needs).toEqual(['abilitiesOptional']);
    expect(host.lobby.terms.options.abilitiesOptional).toBe(false);

    expect(await ready(guest)).toContain('needs the table setting Optional abilities');
    expect(await allow(guest, 'abilitiesOptional')).toContain('Only the table’s owner');
    expect(await allow(host, 'overkill')).toBe('No army is waiting for Overkill.');
    await allow(host, 'abilitiesOptional');
    await start(host, guest);

    expect(guest.view.terms.options.abilitiesOptional).toBe(true);
  });

  it('takes no play before the start, and nothing but chat from a spectator', async () => {
    const { id, owner, host } = await lobby();
    const spectator = await new Player(server, 'Kai').join(id, { watch: (await owner.links(id)).watch });
    await host.catchUp();

    expect(await tell(host, 'decide', { promptId: 0, command: {} })).toContain('when every player is ready');
    expect(await tell(host, 'motion', { promptId: 0, motion: { type: 'concede' } })).toContain('every player is ready');
    await expect(owner.call(`/tables/${id}/record`, {})).rejects.toThrow('403: The match at this table has not');
    await expect(owner.call(`/tables/${id}/rematch`, {})).rejects.toThrow('409: This game is not over');
    expect(await ready(spectator)).toContain('Only a player with a seat');
    expect(await tell(spectator, 'pick-army', { seat: 0, army: 'zeon-raiders' })).toContain('not yours to pick');
    expect(host.lobby.spectators).toEqual(['Kai']);
  });

  it('does not hold a seat’s new player to the Ready of the last', async () => {
    const { id, owner, host, guest } = await lobby();
    await ready(guest);
    await owner.call(`/tables/${id}/links`, { seat: 1 });
    const [next, invitation] = [new Player(server, 'Garma'), await owner.invitation(id)];
    expect(withoutPieces((await next.enter(id, { invitation })).invited.terms)).toEqual(host.lobby.terms);

    await next.sit(id, invitation);
    await guest.closed();
    await host.catchUp();
    await ready(host);

    expect(host.lobby.seats[1]).toMatchObject({ name: 'Garma', ready: false });
    expect(host.view).toBeUndefined();
  });

  it('outlasts a crash with its armies, rolled terrain, Ready and chat, and is listed meanwhile', async () => {
    const { id, owner, friend, guest } = await lobby({ rollTerrain: true });
    await guest.catchUp();
    await tell(guest, 'pick-army', { seat: 1, army: await keep(friend, army()) });
    await ready(guest);
    const { terms, revision } = guest.lobby;

    await server.kill();
    await server.start();

    const older = { id, ready: [false, true], waitingOn: null, updatedAt: expect.stringMatching(/^\d{4}-/) };
    const newer = { id: await owner.open(['me', 'me']), ready: null };
    expect(await owner.call('/tables')).toMatchObject([newer, older]);
    const host = await owner.join(id);
    expect(host.chat).toEqual(guest.chat);
    host.send('ready', { ready: true, revision });
    const started = (await host.until(({ view }) => view)).terms;
    expect(withoutPieces(started)).toEqual(terms);
    expect(started.field.pieces.map(({ at }) => at)).toEqual(guest.terrain.map(({ at }) => at));
    expect((await friend.call('/tables'))[0].ready).toBeNull();
  });
});
