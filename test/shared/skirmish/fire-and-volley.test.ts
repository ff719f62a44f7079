import { describe, expect, it } from 'vitest';
import { at, battle, north, south } from '../../support/battle';
import { armoured, bare, downRange, duel, rollsMade } from '../../support/duel';
import { piece } from '../../support/scenario';

const burns = (table) => table.unit('dom').effects.filter(({ id }) => id === 'burning').length;
const alight = { effects: [{ id: 'burning', until: 'ended' }] };

describe('Fire', () => {
  // prettier-ignore
  const flamer = { id: 'flamer', name: 'Flamer', kind: 'ranged', class: 'medium-calibre', mount: 'carried', tags: ['fire'], dice: 1, accuracy: 4, critical: null, range: [0, 24], damage: 2, points: 10, look: 'rifle' };
  const torch = (dom, settings, ...dice) =>
    duel({ weapons: [flamer] }, dom, settings)
      .rolling(...dice)
      .shoot('gundam', 'dom', 'flamer');
  const upkeep = (dom, ...dice) =>
    duel({}, { ...dom, ...alight })
      .rolling(dice)
      .endTurn();

  it('tag.fire: a target burns only if it is damaged', () => {
    expect([torch(bare(), {}, [4]), torch(bare(), {}, [3]), torch(armoured(2, 4), {}, [4], [4])].map(burns)).toEqual([
      1, 0, 0,
    ]);
  });

  it('tag.fire, r.fire: its plain Armour, with no shield: no blocks hurt, some do nothing, and all put it out', () => {
    const after = (...dice) => {
      const table = upkeep(armoured(2, 4, { shield: 'medium' }), ...dice);
      return [table.unit('dom').integrity, burns(table)];
    };

    expect([after(3, 3), after(3, 4), after(4, 4)]).toEqual([
      [11, 1],
      [12, 1],
      [12, 0],
    ]);
  });

  it('r.fire: no dice are no blocks, in each of its own Upkeeps', () => {
    const table = upkeep(bare());

    expect([
      table.unit('dom').integrity,
      table.endTurn().unit('dom').integrity,
      table.endTurn().unit('dom').integrity,
    ]).toEqual([11, 11, 10]);
  });

  it('r.fire: fires do not stack, or start in space or water', () => {
    const wading = { terrain: [piece('shallows', 24, downRange(12))] };

    expect(
      [torch(bare(alight), {}, [4]), torch(bare(), { theatre: 'space' }, [4]), torch(bare(), wading, [4])].map(burns),
    ).toEqual([1, 0, 0]);
  });

  it('tag.fire-water: entering water puts it out, but Boosting over it or crossing by a bridge does not', () => {
    const stream = (...more) =>
      battle(
        { dom: at(24, 20, north, alight), gm: at(66, 66) },
        { terrain: [piece('shallows', 24, 23, [20, 0.05, 2]), ...more] },
      );

    expect(
      [stream().move('dom', 24, 23), stream().move('dom', 24, 25), stream().boost('dom', 24, 23)].map(burns),
    ).toEqual([0, 0, 0]);
    expect([stream().boost('dom', 24, 30), stream(piece('bridge', 24, 23)).move('dom', 24, 25)].map(burns)).toEqual([
      1, 1,
    ]);
  });

  it('tag.fire-water: flying over water does not', () => {
    const table = battle(
      { dom: at(24, 20, north, { ...alight, profile: { abilities: [{ id: 'aircraft' }] } }), gm: at(66, 66) },
      { terrain: [piece('lake', 24, 28)] },
    );

    expect(burns(table.move('dom', 24, 28))).toBe(1);
  });
});

describe('Volley', () => {
  const mortar = { table: 'bazooka', volley: true };
  const screen = piece('block', 24, 15, [20, 8, 1]);
  const blind = (dom = armoured(2, 4), { terrain = [], ...settings } = {}, gundam = {}) =>
    duel({ weapons: [mortar], ...gundam }, dom, { terrain: [screen, ...terrain], ...settings });
  const lob = (table) =>
    table.send({ type: 'shoot', unit: 'gundam', weapon: 'bazooka', targets: [{ unit: 'dom' }], volley: true });

  it('tag.volley, r.volley: on a 4+ a hidden target is shot at as if In Cover, for a Fast action', () => {
    expect(() => blind().shoot('gundam', 'dom', 'bazooka')).toThrow('hidden');
    const table = lob(blind().rolling([4], [3], [1, 1]));

    expect(rollsMade(table)).toEqual(['gundam: Volley', 'gundam: Attack', 'dom: Armour']);
    expect([table.unit('dom').integrity, table.unit('gundam').turn.actionsLeft]).toEqual([8, 1]);
  });

  it('tag.volley, r.volley: on a 3 it fails, and the weapon is empty all the same', () => {
    const table = lob(blind().rolling([3]));

    expect([table.plans(), table.unit('gundam').ammunition]).toEqual([[], { bazooka: 'empty' }]);
  });

  it('r.volley: a shield serves only a target that really sees the shooter', () => {
    const guard = bare({ profile: { shield: 'medium' } });
    const shield = (table) => lob(table.rolling([4], [1])).plans()[0].shield;

    expect(shield(blind(guard))).toBeNull();
    expect(shield(duel({ weapons: [mortar] }, guard, { cover: 'obstructed' }))).toMatchObject({ dice: 2 });
  });

  it('tag.volley: the target must be hidden, in arc and in range, and the weapon must have the tag', () => {
    expect(() => lob(duel({ weapons: [mortar] }))).toThrow('is not hidden');
    expect(() => lob(blind(bare(), {}, { facing: south }))).toThrow('off the facing');
    expect(() => lob(blind(bare(), { gap: 36.1 }))).toThrow('a Volley needs 12 to 36');
    expect(() => lob(blind(bare(), {}, { weapons: ['bazooka'] }))).toThrow('cannot Volley');
  });

  it('tag.volley-limits: it needs open sky, and a weapon that is ready', () => {
    expect(() => lob(blind(bare(), { terrain: [piece('woods', 24, 6)] }))).toThrow('needs open sky');
    expect(() => lob(blind(bare(), {}, { ammunition: { bazooka: 'empty' } }))).toThrow('Reload first');
  });

  it('env.minovsky, r.night: none is fired through the particles, or further than the light allows', () => {
    expect(() => lob(blind(bare(), { options: { environment: 'minovsky' } }))).toThrow('Minovsky');
    expect(() => lob(blind(bare(), { gap: 24.1, options: { time: 'night' } }))).toThrow('dark');
    expect(lob(blind(bare(), { gap: 24, options: { time: 'night' } }).rolling([1])).rolls('Volley')).toHaveLength(1);
  });

  it('tag.volley-cost: 10 points, and never on a Beam', () => {
    const points = (weapon) => duel({ weapons: [weapon] }).state.terms.sheets.gundam.points;

    expect(points(mortar) - points('bazooka')).toBe(10);
    expect(() => points({ table: 'beam-rifle', volley: true })).toThrow('cannot Volley');
  });
});
