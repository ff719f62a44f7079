import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { passive as passiveAtCards } from '../../server/bots/cards/passive';
import { atTheFirstBattle, atTheFront, BETWEEN, FRONT, order } from '../support/campaign-front';
import { fullTable, passive, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const refusalOf = async (tab, type, message) => (await tab.ask(type, message, 'chat')).reason;
const standIn = (tab, seat, on = true) => refusalOf(tab, 'stand-in', { seat, on });
const untilMine = (tab) => tab.until(() => tab.isToDecide);

async function leave(leaver, stayer) {
  await leaver.leave();
  await stayer.until(({ table }) => !table.seats[1].connected);
}

const [MINUTE, DAY] = [60_000, 24 * 60 * 60_000];

/** A change of name has the table read its seats again. */
async function letPass(ms, tab) {
  server.shortenGrace(tab.table.id, ms);
  tab.send('rename', { name: tab.table.seats.find(({ mine }) => mine).name });
  await tab.catchUp();
}

const announced = ({ chat }) => chat.flatMap(({ name, text }) => (name ? [] : text));
const toSecondSeat = (tabs) => play(tabs, passive, ({ prompt }) => prompt.seat === 1);

describe('a stand-in', () => {
  it('plays for someone who is away after 5 minutes’ notice, through a restart, until they are back', async () => {
    const { id, owner, friend, tabs, watch } = await twoPlayers(server);
    await toSecondSeat(tabs);
    expect(await standIn(tabs[0], 1)).toBe('Char is here, so only they can hand their seat to the computer.');
    await leave(tabs[1], tabs[0]);
    expect(await standIn(await watch(), 1)).toContain('Only the players');

    expect(await standIn(tabs[0], 1)).toBeUndefined();
    expect(tabs[0].table.seats[1]).toMatchObject({ standIn: false, standInDue: expect.any(Number) });
    await letPass(5 * MINUTE, tabs[0]);
    await untilMine(tabs[0]);
    await server.kill();
    await server.start();
    const amuro = await owner.join(id);
    await play([amuro], passive, ({ round, prompt }) => round > 1 && prompt.seat === 0);

    const char = await friend.join(id);
    expect(char.table.seats[1]).toMatchObject({ name: 'Char', mine: true, computer: false, standIn: false });
    expect(char.table.notes).toEqual([{ name: 'The referee', text: expect.stringContaining('Amuro asked') }]);
    await toSecondSeat([amuro, char]);
    await char.decide(passive(char.view));
    expect(announced(amuro)).toEqual([
      'Amuro asked the computer to play for Char. It starts in 5 minutes, unless they come back.',
      'Char is back, and plays their own seat.',
    ]);
  });

  it('is not asked for ahead of time, and one that its player chose is theirs alone to stop', async () => {
    const { id, friend, tabs } = await twoPlayers(server);
    const [amuro] = tabs;
    await play(tabs, passive, ({ prompt }) => prompt.seat === 0);
    await leave(tabs[1], amuro);
    expect(await standIn(amuro, 1)).toBe('It is not Char’s decision. Ask when it is.');

    const before = await friend.join(id);
    await standIn(before, 1);
    await amuro.until(({ table }) => table.seats[1].standIn);
    await leave(before, amuro);
    expect(await standIn(amuro, 1, false)).toBe('That is up to Char.');

    const char = await friend.join(id);
    expect(char.table.seats[1].standIn).toBe(true);
    await standIn(char, 1, false);
    expect(char.table.seats[1].standIn).toBe(false);
    expect(announced(char)).toEqual(['Char asked the computer to play for them.', 'Char took their seat back.']);
  });

  it('agrees to nothing in its player’s name, is not weakened by their opponent, and stays out of a rematch', async () => {
    const { id, owner, tabs } = await twoPlayers(server);
    const [amuro] = tabs;
    await toSecondSeat(tabs);
    await leave(tabs[1], amuro);
    await standIn(amuro, 1);
    await letPass(5 * MINUTE, amuro);
    await play([amuro], passive, ({ round, prompt }) => round > 1 && prompt.seat === 0);

    for (const motion of [{ type: 'draw' }, { type: 'take-back' }, { type: 'roll', dice: 1, purpose: '' }]) {
      await amuro.move(motion);
      expect(await amuro.move({ type: 'agree' })).toBe('It is the others who must agree.');
      expect(amuro.proposal.waitingFor).toEqual([1]);
      await amuro.move({ type: 'decline' });
    }
    expect(await refusalOf(amuro, 'level', { seat: 1, level: 'easy' })).toContain('Only Char chooses');
    await amuro.move({ type: 'concede' });
    const rematch = await owner.join((await owner.call(`/tables/${id}/rematch`, {})).id);
    expect(rematch.table.seats[1]).toMatchObject({ name: 'Char', standIn: false });
    expect(server.errors).not.toContain('was not taken');
  });

  it('plays cards without showing its hand, or opening its seat to the owner', async () => {
    const { id, players, tabs } = await fullTable(server, ['Amuro', 'Char'], { game: 'ms-war' });
    const [amuro, char] = tabs;
    await play(tabs, passiveAtCards, ({ prompt }) => prompt.seat === 1);
    const before = amuro.view;
    await amuro.move({ type: 'draw' });
    await leave(char, amuro);

    await standIn(amuro, 1);
    await letPass(5 * MINUTE, amuro);

    await amuro.catchUp();
    expect([amuro.table.seats[1].standIn, amuro.view]).toEqual([true, before]);
    await expect(players[0].call(`/tables/${id}/links`, { seat: 1 })).rejects.toThrow('only Char may see');
  });

  it('takes a seat in a campaign’s battle without taking the campaign’s, or agreeing to a typed result', async () => {
    const { id, players, tabs, battle } = await atTheFirstBattle(server);
    await leave(tabs[1], tabs[0]);
    expect(await standIn(tabs[0], 1)).toBe('A battle is being fought. Ask at its table.');
    const fighter = await players[0].join(battle);
    await toSecondSeat([fighter]);

    await standIn(fighter, 1);
    await letPass(DAY, fighter);
    expect(fighter.table.seats[1].standIn).toBe(false);
    await letPass(DAY, fighter);
    await tabs[0].move({ type: 'amend', amendment: { type: 'bots' } });
    await tabs[0].catchUp();

    expect(tabs[0].proposal.waitingFor).toEqual([1]);
    expect(tabs[0].table.seats[1].standIn).toBe(false);
    const again = await players[0].join(battle);
    expect(again.table.seats[1].standIn).toBe(true);
    await untilMine(again);
    await again.move({ type: 'draw' });
    await again.catchUp();
    expect(again.proposal.waitingFor).toEqual([1]);

    await players[1].join(id);
    await again.until(({ table }) => !table.seats[1].standIn);
  });
});

describe('the computer’s level', () => {
  const open = async (request) => {
    const player = new Player(server);
    return player.join((await player.call('/tables', { seats: ['me', 'computer'], name: 'Amuro', ...request })).id);
  };

  it('is normal unless another is asked for, and can be changed at the table', async () => {
    const [usual, hard] = [
      await open({ scenario: 'supply-depot' }),
      await open({ scenario: 'supply-depot', level: 'hard' }),
    ];
    expect([usual, hard].map(({ table }) => table.seats[1].level)).toEqual(['normal', 'hard']);

    await refusalOf(hard, 'level', { seat: 1, level: 'easy' });

    expect(hard.table.seats.map(({ level }) => level)).toEqual([null, 'easy']);
    expect(hard.chat[0].text).toMatch(/^Amuro set the computer to easy for Zeon/);
    expect(await refusalOf(hard, 'level', { seat: 0, level: 'easy' })).toBe('The computer is not playing that seat.');
  });

  it('follows a campaign’s side into its battles', async () => {
    const { id, players, tabs, battle } = await atTheFront(server);
    const [{ id: team }] = tabs[0].view.teams;
    await order(tabs, { type: 'move', team, to: BETWEEN });
    await order(tabs, { type: 'battle', team, at: FRONT.bases[1].at });
    const seat = 1 - tabs[0].view.prompt.seat;
    await standIn(tabs[seat], seat);
    await refusalOf(tabs[seat], 'level', { seat, level: 'easy' });

    await order(tabs, { type: 'game-type', gameType: 'skirmish' });

    const { table } = await players[seat].join(battle);
    expect(table.campaign).toBe(id);
    expect(table.seats.find(({ mine }) => mine)).toMatchObject({ level: 'easy', standIn: true });
  });

  it('does not apply to cards', async () => {
    const tab = await open({ game: 'ms-war', level: 'hard' });
    expect(tab.table.seats[1].level).toBeNull();
    expect(await refusalOf(tab, 'level', { seat: 1, level: 'easy' })).toContain('only one level');
  });
});
