import { range } from '#shared/engine/collections';
import { campaignMapSchema } from '#shared/formats/campaign-map';
import { battleTableOf } from '#shared/protocol/campaign';
import { Player } from './player';

/** Two tiles part the sides' forward Bases. */
export const FRONT = campaignMapSchema.parse({
  ...{ format: 'sortie/campaign-map', version: 1, name: 'The Front', war: 'one-year-war' },
  tiles: range(8).map(() => 'pppppppp'),
  territory: range(8).map(() => '1111.222'),
  bases: [
    { name: 'Westgate', at: [4, 4], key: true },
    { name: 'Eastgate', at: [6, 4], key: true },
    { name: 'West Depot', at: [1, 1] },
    { name: 'East Depot', at: [8, 8] },
  ],
});

export const BETWEEN = [5, 4];

/** Sends a command from whichever tab must decide, and waits until all have heard. */
export async function order(tabs, command) {
  const tab = tabs.find((each) => each.isToDecide);
  await tab.decide(command);
  await Promise.all(tabs.map((each) => each.until(() => each.promptId >= tab.promptId)));
}

/** Ada's Federation has one small Team at Westgate, Bo's Zeon one at Eastgate, and she is free to move. */
export async function atTheFront(server) {
  const players = [new Player(server, 'Ada'), new Player(server, 'Bo')];
  const [ada, bo] = players;
  await ada.call('/hangar/items', { id: 'front-map', file: FRONT, base: 0, writer: 'laptop-tab', serial: 1 });
  const { id } = await ada.call('/tables', {
    ...{ game: 'campaign', map: { hangar: 'front-map' }, historical: true, seats: ['me', 'friend'], name: ada.name },
    teams: [['federation-picket'], ['zeon-scouts']],
  });
  await bo.sit(id, await ada.invitation(id));
  const tabs = [await ada.join(id), await bo.join(id)];
  const isReady = ({ prompt, teams }) =>
    prompt.kind === 'orders' && prompt.seat === 0 && !teams[0].marks.includes('starved');
  for (let { view } = tabs[0]; !isReady(view); { view } = tabs[0]) {
    const { kind, seat, teams } = view.prompt;
    await order(
      tabs,
      kind === 'place' ? { type: 'place', team: teams[0], to: FRONT.bases[seat].at } : { type: 'end-turn' },
    );
  }
  return { id, players, tabs, battle: battleTableOf(id, 1) };
}

/** The same, with the first battle waiting to be fought. */
export async function atTheFirstBattle(server) {
  const front = await atTheFront(server);
  const [{ id: team }] = front.tabs[0].view.teams;
  await order(front.tabs, { type: 'move', team, to: BETWEEN });
  await order(front.tabs, { type: 'battle', team, at: FRONT.bases[1].at });
  await order(front.tabs, { type: 'game-type', gameType: 'skirmish' });
  return front;
}
