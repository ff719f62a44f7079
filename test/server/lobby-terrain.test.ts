import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { LARGEST_TERRAIN_EDIT } from '#shared/protocol/limits';
import { editBetween, inverseOf, joined } from '#shared/protocol/terrain-edits';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

async function lobby(changes = {}) {
  const [owner, friend] = [new Player(server, 'Amuro'), new Player(server, 'Char')];
  const request = { scenario: 'supply-depot', seats: ['me', 'friend'], lobby: true, name: 'Amuro', ...changes };
  const { id } = await owner.call('/tables', request);
  await friend.sit(id, await owner.invitation(id));
  const [host, guest] = [await owner.join(id), await friend.join(id)];
  await host.catchUp();
  const send = (player, edit) => player.call(`/tables/${id}/terrain`, { tag: player.name, edit });
  const level = () => Promise.all([host, guest].map((tab) => tab.catchUp()));
  return { id, owner, friend, host, guest, send, level, laid: host.terrain };
}

const moved = (piece, x) => ({ ...piece, at: [x, 24] });
const move = (piece, x) => [{ from: piece, to: moved(piece, x) }];
const copies = (piece, count) => range(count).map((index) => moved(piece, 1.01 + index / 20));
const adding = (pieces) => pieces.map((to) => ({ from: null, to }));
const ready = async (tab, revision = tab.lobby.revision) =>
  (await tab.ask('ready', { ready: true, revision }, 'lobby')).reason;

describe('terrain in a lobby', () => {
  it('takes edits of different pieces made at once, and lets each player undo only their own', async () => {
    const { owner, friend, host, guest, send, level, laid } = await lobby();
    const removal = editBetween(laid, laid.slice(1));

    await Promise.all([send(owner, removal), send(friend, move(laid[3], 30))]);
    await level();
    const kept = laid.with(3, moved(laid[3], 30)).slice(1);
    expect([host.terrain, guest.terrain]).toEqual([kept, kept]);

    await send(owner, inverseOf(removal));
    await level();
    expect(guest.terrain).toEqual([...kept, laid[0]]);
    expect(guest.lobby.lastChange).toMatch(/^Amuro added a piece \(.+\)\.$/);
  });

  it('takes only one of two edits of the same piece, and nothing of the other', async () => {
    const { owner, friend, host, send, level, laid } = await lobby();
    await send(owner, move(laid[0], 20));

    const late = send(friend, [...move(laid[1], 40), ...move(laid[0], 30)]);

    await expect(late).rejects.toThrow('409: Someone else has just changed a piece');
    await level();
    expect(host.terrain).toEqual(laid.with(0, moved(laid[0], 20)));
  });

  it('takes a run of changes as one edit', async () => {
    const { owner, host, send, level, laid } = await lobby();
    const added = moved(laid[0], 10);
    const run = [adding([added]), move(laid[1], 5), move(added, 11), move(moved(laid[1], 5), 6)];

    await send(owner, run.reduce(joined));
    await level();

    expect(host.terrain).toEqual([...laid.with(1, moved(laid[1], 6)), moved(added, 11)]);
  });

  it('clears Ready, starts on the edited terrain when all agree, and is then locked', async () => {
    const { owner, friend, host, guest, send, level, laid } = await lobby();
    const seen = host.lobby.revision;
    await ready(host);
    await send(friend, move(laid[0], 30));
    await level();
    expect(await ready(host, seen)).toContain('The table has just changed');
    await ready(guest);
    expect(guest.lobby.seats.map((seat) => seat.ready)).toEqual([false, true]);

    host.send('ready', { ready: true, revision: host.lobby.revision });

    expect((await guest.until(({ view }) => view)).terms.field.pieces[0].at).toEqual([30, 24]);
    await expect(send(owner, move(laid[1], 30))).rejects.toThrow('409: The match has started');
  });

  it('shows a spectator the edits and the pointers, and takes no edit from them', async () => {
    const { id, owner, host, send, laid } = await lobby();
    const kai = new Player(server, 'Kai');
    const spectator = await kai.join(id, { watch: (await owner.links(id)).watch });
    const gesture = { pointer: { x: 1, y: 0, z: 2 }, ghost: null, ruler: [], pinned: [], ping: null };

    await expect(send(kai, move(laid[0], 30))).rejects.toThrow('403: Only a player with a seat');
    host.send('gesture', gesture);
    await send(owner, move(laid[1], 30));
    await host.catchUp();
    await spectator.catchUp();

    expect(spectator.terrain).toEqual(laid.with(1, moved(laid[1], 30)));
    expect(spectator.all('gesture')).toMatchObject([{ name: 'Amuro', seat: 0, gesture }]);
  });

  it('refuses an edit that is malformed, too large or unplayable, and says why', async () => {
    const { owner, host, send, level, laid } = await lobby();
    const refusalOf = (edit) => send(owner, edit).catch(({ message }) => message);

    expect(await refusalOf(move(laid[0], 200))).toMatch(/unplayable.*off a table/);
    expect(await refusalOf(adding([{ ...laid[0], piece: 'moon' }]))).toMatch(/unplayable.*moon/);
    expect(await refusalOf(move(laid[0], -1))).toMatch('400: edit');
    expect(await refusalOf(adding(copies(laid[0], 500)))).toMatch('at most 500 pieces');
    expect(await refusalOf(['x'.repeat(LARGEST_TERRAIN_EDIT)])).toMatch(
      `413: A request is at most ${LARGEST_TERRAIN_EDIT}`,
    );
    expect(await refusalOf([])).toMatch('changes nothing');

    await level();
    expect(host.lobby.revision).toBe(0);
  });

  it('will not let the zones of a Battle Royale see each other', async () => {
    const seats = ['me', 'friend', 'me', 'me', 'me', 'me'];
    const { owner, send, laid } = await lobby({ scenario: 'battle-royale', seats });

    await expect(send(owner, editBetween(laid, []))).rejects.toThrow(/unplayable.*no zone may be seen/);
  });

  it('takes a whole new table, sends round only what changes, and outlasts a crash', async () => {
    const { id, owner, friend, host, guest, send, level, laid } = await lobby();
    const full = copies({ ...laid[0], size: [4, 1, 4] }, 500);
    await send(owner, editBetween(laid, full));
    await level();
    const heard = guest.received.length;

    await send(friend, editBetween(full, full.slice(1)));
    await ready(host, 2);
    await level();
    const news = guest.received.slice(heard);
    expect(JSON.stringify(news[0]).length).toBeLessThan(300);
    expect(JSON.stringify(news)).not.toContain(JSON.stringify(full[7].at));

    await server.kill();
    await server.start();
    expect((await friend.join(id)).terrain).toEqual(full.slice(1));
  });
});
