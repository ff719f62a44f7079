import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hashOfSeed } from '#shared/engine/dice';
import { diceFaults } from '#shared/engine/record';
import { replayOf } from '#shared/engine/replay';
import { greedy, play, Player, twoPlayers } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const isActing = ({ prompt }) => prompt.kind === 'act';
const inMidAttack = ({ prompt }) => prompt.topic === 'shield-break';
const level = (tabs) => Promise.all(tabs.map((tab) => tab.catchUp()));

describe('a request', () => {
  it('waits for its answer through kill -9, and is listed as the other’s decision', async () => {
    const { id, owner, friend, tabs } = await twoPlayers(server);
    await play(tabs, greedy, isActing);
    await tabs[0].move({ type: 'amend', amendment: [{ type: 'command-points', seat: 0, value: 40 }] });
    await server.kill();
    await server.start();

    expect(await friend.call('/tables')).toMatchObject([{ waitingOn: 1 }]);
    const [mine, theirs] = [await owner.join(id), await friend.join(id)];
    expect(theirs.proposal).toMatchObject({ seat: 0, waitingFor: [1] });
    await theirs.move({ type: 'agree' });
    await mine.catchUp();
    expect([mine.proposal, mine.view.sides[0].commandPoints]).toEqual([null, 40]);
  });

  it('cannot be made or answered by a spectator, nor be malformed', async () => {
    const { tabs, watch } = await twoPlayers(server);
    const spectator = await watch();

    expect(await tabs[0].move({ type: 'roll', dice: 31, purpose: '' })).toContain('30');
    expect(await tabs[0].move({ type: 'amend', amendment: [{ type: 'win' }] })).toContain('cannot be made');
    await tabs[0].move({ type: 'draw' });
    await spectator.catchUp();
    for (const type of ['agree', 'decline', 'concede']) expect(await spectator.move({ type })).toContain('Spectators');
  });
});

it('takes the computer’s whole turn back with my last decision, and has it play again', async () => {
  const player = new Player(server);
  const tab = await player.join(await player.open(['me', 'computer'], 'perevalka'));
  await play([tab], greedy, (view) => isActing(view) && view.seat === 0);
  const before = tab.view;
  await tab.decide({ type: 'end-turn' });
  await tab.until(() => tab.isToDecide);
  expect(tab.takeBackNeeds).toBe('nothing');

  await tab.move({ type: 'take-back' });

  expect(tab.view).toEqual(before);
  await tab.decide({ type: 'end-turn' });
  await tab.until(() => tab.isToDecide);
  expect(server.errors).toBe('');
});

it('keeps a note for an absent opponent until it is read', async () => {
  const { id, friend, tabs } = await twoPlayers(server);
  await tabs[1].leave();
  await tabs[0].ask('note', { text: 'Your move, <b>シャア</b>' }, 'chat');
  const notes = [{ name: 'Amuro', text: 'Your move, <b>シャア</b>' }];

  expect(await friend.call('/tables')).toMatchObject([{ notes }]);
  const back = await friend.join(id);
  expect([back.table.notes, tabs[0].table.notes]).toEqual([notes, []]);
  back.send('notes-read', {});
  await back.catchUp();
  expect([back.table.notes, back.chat[0].text]).toEqual([[], notes[0].text]);
});

describe('a replay', () => {
  let table;
  let seen;
  const stranger = new Player(server, 'Mirai');
  const recordOf = (replay) => stranger.request(`/tables/${table.id}/record`, { replay });
  const branchAt = (step) =>
    stranger.request(`/tables/${table.id}/branches`, { replay: table.tabs[0].table.replay, step, seats: ['me', 'me'] });

  beforeAll(async () => {
    table = await twoPlayers(server, 'perevalka');
    const spectator = await table.watch();
    seen = [];
    table.tabs.push(spectator);
    const look = () => void (seen[spectator.promptId] = spectator.view);
    await play(table.tabs, greedy, (view) => look() ?? inMidAttack(view));
  });

  it('of a live match shows each step as it was, to those with its link, and keeps the seed and the commands', async () => {
    const { answer: record } = await recordOf(table.tabs[2].table.replay);

    expect(replayOf(record).moments.map(({ view }) => view)).toEqual(seen);
    expect(JSON.stringify([record, table.tabs.map(({ received }) => received)])).not.toContain(server.seedOf(table.id));
    expect(record.steps.filter(({ command }) => command !== null)).toEqual([]);
    expect([(await recordOf('guess')).status, (await recordOf()).status]).toEqual([403, 403]);
    expect((await branchAt(5)).answer.error).toContain('once it is over');
  });

  it('gives the seed that was promised once the match is over, and every die follows from it', async () => {
    const [promised] = table.tabs[1].all('snapshot').map((snapshot) => snapshot.table.seedHash);
    await table.tabs[1].move({ type: 'concede' });
    await level(table.tabs);
    const { answer: record } = await recordOf(table.tabs[0].table.replay);

    expect(table.tabs.map((tab) => hashOfSeed(tab.table.seed))).toEqual([promised, promised, promised]);
    expect([hashOfSeed(record.dice.seed), diceFaults(record)]).toEqual([promised, []]);
    expect(await table.owner.call('/tables')).toMatchObject([{ waitingOn: null, result: { winners: [0] } }]);
  });

  it('starts a new game in mid-attack, with a seed of its own, which plays to its end and verifies', async () => {
    const { answer } = await branchAt(seen.length - 1);
    const tab = await stranger.join(answer.id);

    expect(tab.view).toEqual(seen.at(-1));
    expect(tab.table.seedHash).not.toBe(table.tabs[0].table.seedHash);
    await play([tab], greedy);
    expect(diceFaults(await stranger.call(`/tables/${answer.id}/record`, {}))).toEqual([]);
    expect((await branchAt(seen.length)).answer.error).toContain('over by then');
  });

  it('starts a new game from a view in a file, if it is between actions and sound', async () => {
    const from = (view) => stranger.request('/positions', { view, seats: ['me', 'me'] });
    const view = seen.findLast(isActing);

    expect((await stranger.join((await from(view)).answer.id)).view).toEqual(view);
    expect((await from(seen.at(-1))).answer.error).toContain('between two actions');
    expect((await from({ ...view, turnOrder: [0, 0] })).answer.error).toContain('who acts next');
    expect((await from({ ...view, units: view.units.slice(1) })).answer.error).toContain('not those of the forces');
    const piled = view.units.map((unit) => ({ ...unit, pose: view.units[0].pose }));
    expect((await from({ ...view, units: piled })).answer.error).toContain('would overlap');
    expect((await from({ ...view, padding: ' '.repeat(1e6) })).answer.error).toContain('at most 1000000 bytes');
  });
});
