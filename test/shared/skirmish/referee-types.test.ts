import { describe, expect, it } from 'vitest';
import { at, battle, east, north, south } from '../../support/battle';
import { bare, gun } from '../../support/duel';

const set = (unit, figure, value) => ({ type: 'figure', unit, figure, value });
const layOut = (units, settings = {}) => battle({ ...units, dom: at(44, 24, south, bare()) }, settings);

describe('changes by agreement to the other kinds of unit', () => {
  it('sets an aircraft’s altitude, and no other unit’s', () => {
    const table = layOut({ manta: at(24, 24), gm: at(10, 10) }).amend({
      type: 'altitude',
      unit: 'manta',
      altitude: 'landed',
    });

    expect(table.unit('manta')).toMatchObject({ altitude: 'landed', pose: { y: 0 }, turn: { actionsLeft: 2 } });
    expect(() => table.amend({ type: 'altitude', unit: 'gm', altitude: 'high' })).toThrow('gm does not fly');
  });

  it('sets or stops a Drift, only in space', () => {
    const drift = (heading) => ({ type: 'drift', unit: 'gm', heading });
    const table = layOut({ gm: at(10, 10, north, { profile: { move: 4 } }) }, { theatre: 'space' });

    expect(table.amend(drift(450)).endTurn().endTurn().unit('gm').pose).toMatchObject({ x: 14, z: 10 });
    expect(table.amend(drift(null)).endTurn().endTurn().unit('gm').pose).toMatchObject({ x: 14, z: 10 });
    expect(() => layOut({ gm: at(10, 10) }).amend(drift(90))).toThrow('no Drift');
  });

  it('turns a turret, and leaves it its own turn', () => {
    const turret = (unit) => ({ type: 'turret', unit, facing: east });
    const table = layOut({ tank: at(24, 24, south, { weapons: [gun()] }), gm: at(10, 10) }).amend(turret('tank'));

    expect(table.rolling([4]).shoot('tank', 'dom', 'gun').unit('dom').integrity).toBe(11);
    expect(table.send({ type: 'turret', unit: 'tank', facing: south }).unit('tank').turret).toBe(0);
    expect(() => table.amend(turret('gm'))).toThrow('gm has no turret');
  });

  it('sets only the damage that is on a unit’s own chart', () => {
    const table = layOut({ tank: at(24, 24), gm: at(10, 10), rifles: at(10, 20) });

    table.amend(set('tank', 'engine', 2), set('tank', 'weapons', 1));

    expect(table.unit('tank').wounds).toMatchObject({ engine: 2, weapons: 1 });
    for (const change of [set('tank', 'leg', 1), set('gm', 'engine', 1), set('rifles', 'weapons', 1)]) {
      expect(() => table.amend(change)).toThrow('from 0 to 0');
    }
  });

  it('sets the Integrity of a location, within its own', () => {
    const table = layOut({ gm: at(10, 10), psyco: at(24, 50) }).amend(
      set('psyco', 'arm-integrity', 0),
      set('psyco', 'arm', 2),
    );

    expect(table.details).toEqual(['psyco: Arms Integrity from 4 to 0.', 'psyco: Arm damage from 0 to 2.']);
    expect(() => table.amend(set('psyco', 'head-integrity', 4))).toThrow('from 0 to 3');
    expect(() => table.amend(set('gm', 'leg-integrity', 1))).toThrow('from 0 to 0');
  });

  it('gives a Mobile Fighter all three actions back', () => {
    const table = layOut({ fighter: at(10, 10) })
      .idle('fighter')
      .amend(set('fighter', 'actions', 3));

    expect([table.unit('fighter').turn.actionsLeft, table.state.active]).toEqual([3, null]);
  });

  it('a lasting token stays past the end of the turn', () => {
    const table = layOut({ rifles: at(10, 10) }).amend({ type: 'effect', unit: 'rifles', effect: 'dug-in', on: true });

    expect(() => table.endTurn().endTurn().move('rifles', 10, 11)).toThrow('is dug in');
  });

  it('takes a passenger off its carrier, and takes passengers away with one', () => {
    const loaded = () =>
      layOut({
        gm: at(30, 10),
        gm2: at(40, 10),
        apc: at(10, 10),
        rifles: at(0, 0, north, { status: 'aboard', carrier: 'apc' }),
      });
    const placed = loaded().amend({ type: 'place', unit: 'rifles', at: { x: 20, z: 20 }, facing: 0 });

    expect(placed.unit('rifles')).toMatchObject({ status: 'fielded', carrier: null });
    expect(loaded().amend({ type: 'remove', unit: 'apc', status: 'withdrawn' }).unit('rifles').status).toBe(
      'withdrawn',
    );
  });

  it('does not bring back a unit of a side that is out', () => {
    const table = layOut({ gm: at(10, 10), zaku: at(60, 60, south, { seat: 2 }) }, { teams: [0, 1, 2] }).concede(2);

    expect(() => table.amend({ type: 'place', unit: 'zaku', at: { x: 60, z: 60 }, facing: 0 })).toThrow(
      'is out of the battle',
    );
  });
});
