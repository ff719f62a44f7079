import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { optionsSchema } from '#shared/formats/scenario';
import { choicesIn, SETTINGS, settingsIn } from '#shared/skirmish/setup/settings';
import { passive, play, Player } from '../support/player';
import { TestServer } from '../support/server';

const server = new TestServer();
const owner = new Player(server);
let menu;
beforeAll(async () => {
  await server.start();
  menu = await owner.call('/menu');
});
afterAll(() => server.dispose());

const open = async (request) =>
  (await owner.call('/tables', { scenario: 'supply-depot', seats: ['me', 'me'], ...request })).id;
const viewOf = async (request) => (await owner.join(await open(request))).view;
const inSpace = () => menu.scenarios.find(({ plan }) => plan.theatre === 'space');

describe('the settings', () => {
  it('describe every value of every option, the default first', () => {
    for (const [id, schema] of Object.entries(optionsSchema.shape)) {
      const { options, values = [false, true] } = schema.unwrap();
      const described = SETTINGS[id].choices.map(({ value }) => value);
      expect(new Set(described), id).toEqual(new Set(options ?? values));
      expect(described[0], id).toBe(schema.parse(undefined));
    }
  });

  it('offer only the conditions of the theatre', () => {
    const environments = (theatre) => choicesIn(theatre, 'environment').map(({ value }) => value);
    expect(environments('colony')).toEqual(['clear', 'minovsky', 'bad-weather', 'rolled']);
    expect(environments('space')).toEqual(['clear', 'debris', 'atmosphere', 'rolled']);
    expect(['planet', 'colony', 'space'].filter((theatre) => settingsIn(theatre).includes('time'))).toEqual(['planet']);
  });

  it('are shown to a guest before they sit, with what the dice gave', async () => {
    const options = { time: 'night', environment: 'rolled', overkill: true, smallestPool: 1 };
    const id = await open({ seats: ['me', 'friend'], options });

    const { invited } = await new Player(server).enter(id, { invitation: await owner.invitation(id) });

    expect(invited.view.terms.options).toEqual(optionsSchema.parse(options));
    expect(invited.view.conditions).toEqual({
      time: 'night',
      environment: expect.stringMatching(/^(clear|minovsky|bad-weather)$/),
    });
  });

  it('are the scenario’s own unless given', async () => {
    expect((await viewOf({ scenario: 'regiment' })).terms.options.microScale).toBe(true);
  });

  it.each([
    [{ environment: 'debris' }, /^400: Debris.* only in space/],
    [{ time: 'noon' }, /^400: options.time/],
    [{ doubleDamage: true }, /^400: .*doubleDamage/],
  ])('refuse %j', (options, cause) => expect(open({ options })).rejects.toThrow(cause));

  it('refuse a night in space', () =>
    expect(open({ scenario: inSpace().id, options: { time: 'night' } })).rejects.toThrow(/^400: .*only on a planet/));
});

it('rolls new terrain for each table that asks, and a game is played on it', async () => {
  const tab = await owner.join(await open({ rollTerrain: true }));
  const fields = [tab.view, await viewOf({ rollTerrain: true }), await viewOf({})].map(({ terms }) => terms.field);

  expect(new Set(fields.map(({ pieces }) => JSON.stringify(pieces))).size).toBe(3);
  expect(fields[0]).toMatchObject({ name: 'Rolled terrain', width: fields[2].width, depth: fields[2].depth });
  await play([tab], passive, ({ round }) => round === 1);
  expect(tab.view.units.every(({ status }) => status === 'fielded')).toBe(true);
});

describe('the menu', () => {
  it('leaves out the game types that a battlefield does not allow', () => {
    const gameTypesOf = (name) => menu.scenarios.find((each) => each.id === name).allows.gameTypes;
    expect(gameTypesOf('battle-royale')).toContain('battle-royale');
    expect(gameTypesOf('river-crossing')).not.toContain('battle-royale');
  });

  it('offers each scenario’s own armies, and shows them deployed', async () => {
    for (const { id, asWritten, plan } of menu.scenarios) {
      expect(asWritten.armies, id).toHaveLength(plan.zones.length);
      expect(asWritten.limits, id).toHaveLength(plan.zones.length);
      const { units } = await owner.call(`/scenarios/${id}`);
      expect(
        units.filter(({ status }) => status === 'undeployed'),
        id,
      ).toEqual([]);
    }
  });
});
