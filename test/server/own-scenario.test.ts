import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { aimOf } from '#shared/skirmish/victory/aim';
import { catalogue } from '../../server/content';
import { Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
beforeAll(() => server.start());
afterAll(() => server.dispose());

const depot = catalogue.scenarios.get('supply-depot');
const guards = { ...catalogue.armies.get('zeon-raiders'), name: 'Depot Guards', limit: 4000 };
const scenario = (second = {}, changes = {}) => ({
  ...{ ...depot, name: 'My Depot', map: catalogue.maps.get(depot.map), gameType: 'skirmish', rounds: 3 },
  sides: [
    { ...depot.sides[0], army: 'federation-patrol', limit: 1100 },
    { ...depot.sides[1], army: guards, limit: 1100, ...second },
  ],
  ...changes,
});

const owner = new Player(server);
let serial = 0;
async function keep(file, id = `scenario-${serial}`, player = owner) {
  await player.call('/hangar/items', { id, file, base: 0, writer: 'this-test', serial: ++serial });
  return { hangar: id };
}

const open = async (pick, changes) =>
  (await owner.call('/tables', { scenario: pick, seats: ['me', 'me'], ...changes })).id;

async function guestAt(pick) {
  const [id, friend] = [await open(pick, { seats: ['me', 'friend'], lobby: true }), new Player(server, 'Char')];
  await friend.sit(id, await owner.invitation(id));
  return friend.join(id);
}

const pickFor = async (tab, army) => (await tab.ask('pick-army', { seat: 1, army }, 'lobby')).reason;

describe('a table on a player’s own scenario', () => {
  it('plays a copy of it, with its army and its rounds', async () => {
    const pick = await keep(scenario());
    const id = await open(pick);
    await keep(null, pick.hangar);

    const { terms } = (await owner.join(id)).view;

    expect([terms.name, terms.forces[1].name]).toEqual(['My Depot', 'Depot Guards']);
    expect(aimOf(terms)).toBe('Destroy the most points in 3 rounds.');
  });

  it('refuses another’s scenario, an army, and one that cannot be played', async () => {
    const theirs = await keep(scenario(), 'not-the-owners', new Player(server));

    await expect(open(theirs)).rejects.toThrow('400: Your hangar has no such scenario');
    await expect(open(await keep(guards))).rejects.toThrow('no such scenario');
    await expect(open(await keep(scenario({ zone: depot.sides[0].zone })))).rejects.toThrow('Zones 1 and 2 overlap');
  });

  it('holds a side to the scenario’s limit, and lets it go back to the scenario’s army', async () => {
    const guest = await guestAt(await keep(scenario()));

    expect(await pickFor(guest, 'zeon-starter')).toContain('its limit is 1100');
    await pickFor(guest, 'zeon-scouts');
    expect(guest.lobby.seats[1]).toMatchObject({ side: 'Zeon Scouts', written: { name: 'Depot Guards' } });
    await pickFor(guest, { asWritten: true });
    expect(guest.lobby.seats[1].side).toBe('Depot Guards');
  });

  it.each([{ fixed: true }, { placed: [{ unit: 0, at: [30, 4], facing: 0 }] }])(
    'gives no other army to a side with %j',
    async (fixing) => {
      const pick = await keep(scenario(fixing));
      const guest = await guestAt(pick);

      expect(guest.lobby.seats[1]).toMatchObject({ fixed: true, mayPick: false });
      expect(await pickFor(guest, 'zeon-scouts')).toContain('fixes the army of side 2');
      await expect(open(pick, { armies: ['zeon-scouts', 'zeon-scouts'] })).rejects.toThrow('fixes the army of side 2');
      const id = await open(pick, { armies: ['zeon-scouts', { asWritten: true }] });
      expect((await owner.join(id)).table.seats.map(({ side }) => side)).toEqual(['Zeon Scouts', 'Depot Guards']);
    },
  );
});
