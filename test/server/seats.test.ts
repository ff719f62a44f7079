import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const USED_UP = '403: This invitation has been used or replaced';
const NO_SEAT = '403: This browser has no seat';
const ofSeats = (tab, field) => tab.table.seats.map((seat) => seat[field]);

async function tableAwaitingFriend() {
  const owner = new Player(server, 'Amuro');
  const id = await owner.open(['me', 'friend']);
  return { id, owner, invitation: await owner.invitation(id) };
}

async function reinvite(owner, id) {
  await owner.call(`/tables/${id}/links`, { seat: 1 });
  return owner.invitation(id);
}

describe('an invitation', () => {
  it('says what it is for, and seats one person', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    const [friend, latecomer] = [new Player(server, 'Char'), new Player(server)];
    const tab = await owner.join(id);

    const { invited } = await friend.enter(id, { invitation });
    expect(invited).toMatchObject({
      title: tab.table.title,
      seat: 1,
      seats: [{ name: 'Amuro' }, { name: null, side: 'Zeon Raiders' }],
      view: tab.view,
    });
    await friend.sit(id, invitation);

    await tab.until(() => ofSeats(tab, 'name')[1] === 'Char');
    expect(ofSeats(await friend.join(id, { invitation }), 'mine')).toEqual([false, true]);
    await expect(latecomer.enter(id, { invitation })).rejects.toThrow(USED_UP);
    await expect(latecomer.sit(id, invitation)).rejects.toThrow(USED_UP);
    expect((await owner.links(id)).invitations).toEqual([]);
  });

  it('seats only one of several who take it at once', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    const takers = ['Char', 'Lalah', 'Ramba'].map((name) => new Player(server, name));
    const outcomes = await Promise.allSettled(takers.map((taker) => taker.sit(id, invitation)));
    const seated = takers.filter((_, index) => outcomes[index].status === 'fulfilled');
    expect(seated).toHaveLength(1);
    expect(ofSeats(await owner.join(id), 'name')).toEqual(['Amuro', seated[0].name]);
  });

  it('can be accepted again by its taker, whose first answer may have been lost', async () => {
    const { id, friend, invitation } = await twoPlayers(server);
    await expect(friend.sit(id, invitation)).resolves.toEqual({});
  });

  it('gives the owner no second seat, and stays good for the friend', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    await owner.sit(id, invitation);
    expect(ofSeats(await owner.join(id, { invitation }), 'mine')).toEqual([true, false]);
    await expect(new Player(server).sit(id, invitation)).resolves.toEqual({});
  });

  it('is good for its own table only, and until it is replaced', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    const other = await owner.open(['me', 'friend']);
    await expect(new Player(server).sit(other, invitation)).rejects.toThrow(USED_UP);
    await reinvite(owner, id);
    await expect(new Player(server).sit(id, invitation)).rejects.toThrow(USED_UP);
  });

  it('gives a held seat away once it is taken up, and the old holder loses it', async () => {
    const { id, owner, friend, tabs } = await twoPlayers(server);
    await tabs[1].ask('prefer', { askEverything: true }, 'table');
    const invitation = await reinvite(owner, id);
    const admittedEarlier = await friend.enter(id);
    await tabs[1].catchUp();

    const heir = new Player(server, 'Lalah');
    await heir.sit(id, invitation);

    await tabs[1].closed();
    await expect(friend.enter(id)).rejects.toThrow(NO_SEAT);
    await expect(friend.connect(admittedEarlier)).rejects.toThrow('no seat');
    expect(await friend.call('/tables')).toEqual([]);
    const tab = await heir.join(id);
    expect(ofSeats(tab, 'name')).toEqual(['Amuro', 'Lalah']);
    expect(tab.table.askEverything).toBe(false);
    await play([tabs[0], tab], passive, ({ prompt }) => prompt.kind === 'act');
  });

  it('comes only from the owner, and never for the computer’s seat', async () => {
    const { id, owner, friend } = await twoPlayers(server);
    await expect(friend.links(id)).rejects.toThrow('403: Only the table’s owner');
    await expect(reinvite(friend, id)).rejects.toThrow('403: Only the table’s owner');
    await expect(reinvite(owner, await owner.open(['me', 'computer']))).rejects.toThrow('400: Only a person’s seat');
  });
});

describe('a visitor without a seat', () => {
  it('watches by the spectators’ link', async () => {
    const { tabs, watch } = await twoPlayers(server);
    const spectator = await watch();
    await play([...tabs, spectator], passive, ({ prompt }) => prompt.kind === 'act');
    expect(spectator.match).toEqual(tabs[0].match);
    expect(spectator.table).toMatchObject({ isOwner: false, spectators: ['Kai'] });
    expect(ofSeats(spectator, 'mine')).toEqual([false, false]);
  });

  it('is otherwise turned away', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    const stranger = new Player(server);
    await expect(stranger.enter(id)).rejects.toThrow(NO_SEAT);
    await expect(stranger.enter(id, { watch: invitation })).rejects.toThrow(NO_SEAT);
    await expect(stranger.sit(id, (await owner.links(id)).watch)).rejects.toThrow(USED_UP);
    await expect(stranger.enter('elsewhere')).rejects.toThrow('404: There is no such table');
  });

  it('cannot crowd a player out', async () => {
    const { id, owner } = await tableAwaitingFriend();
    const { watch } = await owner.links(id);
    const crowd = new Player(server);
    for (let count = 0; count < 100; count++) await crowd.enter(id, { watch });
    await expect(crowd.enter(id, { watch })).rejects.toThrow('429: This table is full');
    expect(ofSeats(await owner.join(id), 'connected')).toEqual([true, false]);
  });
});

describe('connections', () => {
  it('let one player use two tabs, and count as connected until the last one closes', async () => {
    const { id, friend, tabs } = await twoPlayers(server);
    const second = await friend.join(id);
    await play([tabs[0], second, tabs[1]], passive, ({ prompt }) => prompt.kind === 'act');
    expect(tabs[1].match).toEqual(second.match);

    const seen = tabs[0].all('table').length;
    await tabs[1].leave();
    await tabs[0].until((tab) => tab.all('table').length > seen);
    expect(ofSeats(tabs[0], 'connected')).toEqual([true, true]);

    await second.leave();
    await tabs[0].until((tab) => !ofSeats(tab, 'connected')[1]);
  });

  it('let one screen play both seats', async () => {
    const player = new Player(server);
    const tab = await player.join(await player.open(['me', 'me']));
    await play([tab], passive, ({ round }) => round === 2);
    expect(ofSeats(tab, 'mine')).toEqual([true, true]);
    expect(tab.view.round).toBe(2);
  });

  it('made together share one room', async () => {
    const { id, owner, invitation } = await tableAwaitingFriend();
    const friend = new Player(server);
    await friend.sit(id, invitation);
    const tabs = await Promise.all([owner, friend, owner, friend].map((player) => player.join(id)));
    expect(new Set(tabs.map(({ room }) => room.roomId)).size).toBe(1);
  });

  it('find the match as it was after everyone has left', async () => {
    const { id, owner, tabs } = await twoPlayers(server);
    await play(tabs, passive, ({ prompt }) => prompt.kind === 'act');
    await Promise.all(tabs.map((tab) => tab.leave()));
    expect((await owner.join(id)).match).toEqual(tabs[0].match);
  });
});
