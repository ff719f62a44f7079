import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { armoured, bare, blade, gun, gunner, rollsMade } from '../../support/duel';
import { piece } from '../../support/scenario';

const facing = (terrain, weapon = {}, units = {}, settings = {}) =>
  battle(
    { gm: at(24, 10, north, gunner(weapon)), zaku: at(66, 66), ...units },
    { terrain: [terrain].flat(), ...settings },
  );
const fire = (table, ...dice) => table.rolling(...dice).shoot('gm', 'piece-1', 'gun');
const HOUSE = piece('house', 24, 30);

describe('shooting at a piece', () => {
  it('terrain.target: it defends with plain Armour at any range, takes no criticals, and keeps its damage', () => {
    const table = fire(facing(HOUSE, { critical: 4, range: [0, 12] }), [6], [5, 5]);

    expect(rollsMade(table)).toEqual(['gm: Attack', 'piece-1: Armour']);
    expect(fire(table, [6], [5, 5]).state.damagedPieces).toEqual({ 'piece-1': 2 });
  });

  it('terrain.target: not by Aimed Shot or in melee, out of Sight, or with the option off', () => {
    const armed = facing(piece('house', 24, 15), {}, { gm: at(24, 10, north, { weapons: [gun(), blade()] }) });

    expect(() => armed.aim('gm', 'piece-1', 'gun')).toThrow('takes no criticals');
    expect(() => armed.send({ type: 'fight', unit: 'gm', target: 'piece-1' })).toThrow('Pick an enemy');
    expect(() => fire(facing(piece('house', 50, 10)))).toThrow('outside the Sight Arc');
    expect(() => fire(facing([HOUSE, piece('block', 24, 20, [20, 9, 1])]))).toThrow('wholly hidden');
    expect(() => fire(facing(HOUSE, {}, {}, { options: { shootTerrain: false } }))).toThrow('cannot be shot at');
  });

  it.each(['river', 'hill', 'crag', 'road'])('terrain.indestructible: a %s cannot be shot down', (kind) => {
    expect(() => fire(facing(piece(kind, 24, 30)))).toThrow('cannot be destroyed');
  });

  it('r.collapse: Penetration applies', () => {
    expect(fire(facing(HOUSE, { tags: ['penetration'] }), [6], [6, 6]).state.damagedPieces).toEqual({ 'piece-1': 3 });
  });

  it('r.collapse: Blast hurts the units near a piece, and no other piece', () => {
    const table = facing(
      [HOUSE, piece('house', 19, 30)],
      { damage: 2, tags: ['blast'] },
      { dom: at(33, 30, south, bare()) },
    );

    fire(table, [4], [1, 1]);

    expect([table.unit('dom').integrity, table.state.damagedPieces]).toEqual([11, { 'piece-1': 2 }]);
  });
});

describe('the table of pieces', () => {
  // prettier-ignore
  it.each([
    ['terrain.piece-forest', 'woods', 1, 6, 3, 1],
    ['terrain.piece-house', 'house', 2, 6, 4, 2],
    ['terrain.piece-store', 'store', 2, 5, 6, 3],
    ['terrain.piece-military', 'bunker', 3, 4, 12, 4],
    ['terrain.piece-tower', 'tower', 2, 4, 5, 4],
    ['terrain.piece-bridge', 'bridge', 3, 5, 6, 4],
    ['terrain.piece-explosive', 'fuel-tank', 2, 6, 3, 6],
  ])('%s: a %s has Armour %i at %i+ and Integrity %i, and falls for %i', (_, kind, dice, on, integrity, damage) => {
    const occupied = () => facing(piece(kind, 24, 30, [8, 2, 8]), { damage: integrity }, { dom: at(24, 30, south, bare()) });
    const [blocked, fallen] = [on, on - 1].map((face) => fire(occupied(), [4], Array(dice).fill(face)));

    expect(blocked.state.damagedPieces).toEqual({});
    expect(fire(facing(piece(kind, 24, 30)), [4], Array(dice).fill(1)).state.damagedPieces['piece-1']).toBe(integrity - 1);
    expect(fallen.place('dom', 24, 38).unit('dom').integrity).toBe(12 - damage);
  });
});

describe('a collapse', () => {
  const STORE = piece('store', 24, 30, [12, 3, 8]);
  const fallen = (units) => fire(facing(STORE, { damage: 6 }, units), [4], [1, 1]);

  it('terrain.collapse, r.collapse: each owner moves its unit clear within 4, and then it takes the damage undefended', () => {
    const table = fallen({ dom: at(21, 30, south, armoured(5, 2)), gm2: at(27.5, 30, north, bare()) });
    expect(table.prompt).toMatchObject({ seat: 0, units: ['gm2'] });
    table.place('gm2', 34, 30);

    expect(table.prompt).toMatchObject({ kind: 'deploy', seat: 1, units: ['dom'] });
    expect(() => table.place('dom', 21, 31)).toThrow('clear of what fell');
    expect(() => table.place('dom', 21, 41)).toThrow('too far');
    expect(() => table.pass()).toThrow('has to be placed');

    table.place('dom', 21, 40);

    expect(table.unit('dom')).toMatchObject({ integrity: 9, pose: { y: 0, z: 40 } });
    expect(table.unit('gm2').integrity).toBe(9);
  });

  it('r.score: a unit that it kills scores for the side that brought it down', () => {
    const units = {
      dom: at(21, 30, south, { ...bare(), integrity: 1 }),
      zaku: at(60, 60),
      gouf: at(10, 60, north, { seat: 2 }),
    };
    const table = fire(facing(STORE, { damage: 6 }, units, { teams: [0, 1, 2] }), [4], [1, 1]);

    table.rolling([6], [6, 6]).place('dom', 21, 40);

    expect(table.state.sides.map(({ pointsDestroyed }) => pointsDestroyed)).toEqual([
      table.state.terms.sheets.dom.points,
      0,
      0,
    ]);
  });

  it('terrain.collapse: a unit beside it or flying over it is not caught', () => {
    const table = fallen({ dom: at(24, 36.5, south, bare()), manta: at(24, 30) });

    expect([table.prompt.kind, table.unit('dom').integrity, table.unit('manta').status]).toEqual([
      'act',
      12,
      'fielded',
    ]);
  });

  it('r.collapse: Sight and movement change at once', () => {
    const screened = () =>
      facing(piece('store', 24, 15, [12, 9, 2]), { damage: 6 }, { dom: at(24, 30, south, bare()) });
    expect(() => screened().shoot('gm', 'dom', 'gun')).toThrow('wholly hidden');
    expect(() => screened().move('gm', 24, 14)).toThrow('meets the Store');

    expect(fire(screened(), [4], [1, 1]).rolling([4]).shoot('gm', 'dom', 'gun').unit('dom').integrity).toBe(6);
    expect(fire(screened(), [4], [1, 1]).move('gm', 24, 14).unit('gm').pose.z).toBe(14);
    expect(() => fire(fire(screened(), [4], [1, 1]))).toThrow('No such piece is standing');
  });

  it('r.collapse: a fallen bridge leaves deep water, and its unit must make the bank', () => {
    const crossing = [piece('bridge', 24, 30), piece('river', 24, 30, [48, 0.05, 6])];
    const table = fire(facing(crossing, { damage: 6 }, { dom: at(24, 30, south, bare()) }), [4], [1, 1, 1]);
    expect(() => table.place('dom', 31, 30)).toThrow('Sheer');

    table.place('dom', 24, 36, { facing: south }).endTurn();

    expect(() => table.move('dom', 24, 30)).toThrow('Sheer');
  });

  it('r.collapse: a unit that scrambles into an enemy’s range has not charged', () => {
    const table = fallen({ dom: at(24, 30, south, bare()), gm2: at(24, 43, south, bare()) }).place('dom', 24, 38);

    expect(table.prompt.topic).toBe('stand-or-leave');
  });
});
