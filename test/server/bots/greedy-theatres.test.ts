import { describe, expect, it } from 'vitest';
import { distance } from '#shared/geometry/measure';
import { planBombRun } from '#shared/skirmish/air/bombing';
import { inAtmosphere } from '#shared/skirmish/conditions/atmosphere';
import { hasInArc } from '#shared/skirmish/sight/facing';
import { comingDrift } from '#shared/skirmish/space/drift-path';
import { at, battle, east, north, south, west } from '../../support/battle';
import { piece } from '../../support/scenario';
import { decision, play } from './greedy-play';

const armed = (...weapons) => ({ weapons });
const done = { turn: { actionsLeft: 0, orders: [], deeds: [] } };
const kindsOf = (commands) => commands.map(({ manoeuvre, order, rule, type }) => manoeuvre ?? order ?? rule ?? type);

describe('greedy in the air', () => {
  it('lines up a Bombing Run that spares a friend', () => {
    const table = battle({
      manta: at(36, 20, north, {
        ...armed('bombs'),
        altitude: 'high',
        turn: { actionsLeft: 1, orders: [], deeds: [] },
      }),
      tank: at(32.5, 26, north, done),
      zaku: at(36, 31, south),
    });
    const command = decision(table);
    expect(command.type).toBe('bomb-run');
    expect(planBombRun(table.state, table.unit('manta'), command).attacks.map(({ target }) => target)).toEqual([
      'zaku',
    ]);
  });

  it('Drifts round a tower', () => {
    const table = battle(
      { zaku: at(36, 66, south), manta: at(36, 10) },
      { terrain: [piece('block', 36, 18, [3, 9, 3])] },
    ).endTurn();
    const command = decision(table);
    expect(command.type).toBe('drift');
    expect(table.send(command).unit('manta')).toMatchObject({ status: 'fielded', integrity: 2 });
  });

  it('comes down to hold the objective', () => {
    const table = battle(
      { gunperry: at(36, 34, north, { altitude: 'high' }), zaku: at(4, 68, south, armed()) },
      { gameType: 'objective', roundsRolled: 5 },
    );
    play(table, 2);
    expect(table.side(0).objectiveRounds).toBe(2);
  });
});

describe('greedy in space', () => {
  it('does not Drift into the atmosphere', () => {
    const table = battle(
      { gm: at(24, 20, west, { ...armed('beam-rifle'), drift: west }), zaku: at(21, 44, south) },
      { theatre: 'space', options: { environment: 'atmosphere' } },
    );
    const burnsUp = () =>
      inAtmosphere(
        table.state,
        table.unit('gm'),
        comingDrift(table.state, table.unit('gm'))?.to ?? table.unit('gm').pose,
      );
    expect(burnsUp()).toBe(true);
    table.unit('gm').turn.actionsLeft = 1;
    table.send(decision(table));
    expect(burnsUp()).toBe(false);
  });

  it('takes a tow from a faster friend while the enemy is far off', () => {
    const slow = { ...armed('vulcan'), profile: { move: 3, boost: 6 } };
    const table = battle(
      { gm: at(10, 6, north, slow), gundam: at(15.5, 6, north, done), zaku: at(66, 66, south) },
      { theatre: 'space' },
    );
    expect(kindsOf(play(table))).toContain('grab');
  });
});

describe('greedy with reserves', () => {
  const ambusher = (more) =>
    at(0, 0, north, { ...armed('beam-rifle'), profile: { abilities: [{ id: 'ambush' }] }, status: 'reserve', ...more });

  it('springs an Ambush in its own turn, facing a target in range', () => {
    const table = battle({ zaku: at(36, 60, south), gm1: at(36, 4), gm2: ambusher() }).endTurn();
    const { type, at: spot, facing } = decision(table);
    expect(type).toBe('deploy');
    expect(distance(spot, table.unit('zaku').pose)).toBeLessThan(36);
    expect(hasInArc(table.state, { ...table.unit('gm2'), pose: { ...spot, facing } }, table.unit('zaku').pose)).toBe(
      true,
    );
  });

  it('stays hidden in the enemy’s turn', () => {
    const table = battle({ gm1: at(36, 4), gm2: ambusher(), zaku: at(36, 60, south) }).endTurn();
    expect(decision(table)).toEqual({ type: 'pass' });
  });

  it('gives Infiltrate when it has the points', () => {
    const table = battle(
      { gundam: at(36, 4, north, { commander: true, ...armed() }), gm: ambusher(), zaku: at(36, 66, south) },
      { commandPoints: 3 },
    );
    expect(decision(table)).toEqual({ type: 'order', order: 'infiltrate', unit: 'gm' });
  });
});

describe('greedy with vehicles and funnels', () => {
  it('carries infantry to the objective before it unloads', () => {
    const table = battle(
      {
        apc: at(36, 5),
        rifles: at(0, 0, north, { status: 'aboard', carrier: 'apc' }),
        zaku: at(4, 68, south, armed()),
      },
      { gameType: 'objective', roundsRolled: 8 },
    );
    play(table, 4);
    expect(table.unit('rifles').status).toBe('fielded');
    expect(table.unit('rifles').pose.z).toBeGreaterThan(20);
  });

  it('turns a turret rather than the hull', () => {
    const table = battle({ tank: at(20, 36, west, armed('high-cannon')), zaku: at(52, 36, east) });
    expect(kindsOf(play(table)).slice(0, 2)).toEqual(['turret', 'shoot']);
  });

  it('fires a Volley over a wall', () => {
    const table = battle(
      { 'missile-carrier': at(36, 20, north, armed('mlrs')), zaku: at(36, 38, south) },
      { terrain: [piece('block', 36, 29, [40, 9, 2])] },
    );
    expect(play(table)).toContainEqual(expect.objectContaining({ type: 'shoot', volley: true }));
  });

  it('launches a swarm, which fires at once', () => {
    const table = battle({
      elmeth: at(36, 10, north, { ...armed(), traits: ['cyber-newtype'] }),
      bits: at(0, 0, north, { ...armed('beam-spray'), parent: 'elmeth', status: 'aboard' }),
      gm: at(36, 45, south),
    });
    const commands = play(table);
    expect(kindsOf(commands).slice(0, 2)).toEqual(['launch', 'deploy']);
    expect(commands).toContainEqual(expect.objectContaining({ type: 'shoot', unit: 'bits' }));
  });

  it('takes a spent swarm back aboard', () => {
    const spent = { ...armed('beam-spray'), parent: 'elmeth', ammunition: { 'beam-spray': 'spent' } };
    const table = battle({
      elmeth: at(36, 10, north, { ...armed(), ...done }),
      bits: at(36, 24, south, spent),
      gm: at(36, 66, south),
    });
    expect(kindsOf(play(table))).toContain('retrieve');
  });
});
