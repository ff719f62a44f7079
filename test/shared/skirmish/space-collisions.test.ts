import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south, west } from '../../support/battle';
import { armoured, bare, FAIL, optionsOf, PASS } from '../../support/duel';
import { passRounds, piece } from '../../support/scenario';

const theatre = 'space';

/** Zeon is about to act. */
const inSpace = (units, settings = {}) => battle({ ...units, gm9: at(66, 66) }, { theatre, ...settings });

/** The Federation is about to end its turn, and then Zeon Drifts. */
const adrift = (units, settings = {}) => battle({ gm9: at(66, 66), ...units }, { theatre, ...settings });

/** A Zaku (Move 4) that faces north. */
const zaku = (drift, more = {}, x = 24, z = 20) => at(x, z, north, { drift, ...more });
const placeOf = (table, name) => [table.unit(name).pose.x, table.unit(name).pose.z];

describe('collisions', () => {
  /** A Zaku on 7 Integrity Drifts north at something 7 inches ahead. */
  const bound = (ahead7, mover = bare(), settings = {}) =>
    adrift({ zaku: zaku(north, { ...mover, integrity: 7 }), ...ahead7 }, settings).endTurn();
  const friend = (unit = bare(), facing = south) => ({ zaku2: at(24, 27, facing, { integrity: 9, ...unit }) });
  const integrities = (table) => [table.unit('zaku').integrity, table.unit('zaku2').integrity];

  it('space.collision: each takes the Integrity that the other had before, even if that one is destroyed', () => {
    const table = bound({ ...friend(), zaku3: at(6, 6, south), zaku4: at(12, 6, south) })
      .rolling([6], PASS)
      .choose('collide');

    expect(integrities(table)).toEqual([0, 2]);
  });

  it('space.collision, r.space-collision: whole Armour and a shield that faces it block the hit; both stop in contact', () => {
    const table = bound(friend(armoured(1, 4, { shield: 'medium' })), armoured(2, 4));

    table.rolling([3, 4], [1], [5, 1]).choose('collide');

    expect(integrities(table)).toEqual([7, 9]);
    expect(table.unit('zaku').drift).toBeNull();
    expect(table.unit('zaku').pose.z).toBeCloseTo(27 - BASE, 1);
  });

  it('r.space-collision: an enemy that is hit loses its Drift too, and then they are in close combat', () => {
    const table = bound({ gm: at(24, 27, north, { ...armoured(1, 2), drift: east }) }, armoured(1, 2))
      .rolling([2], [2])
      .choose('collide');

    expect(table.unit('gm').drift).toBeNull();
    expect(optionsOf(table)).toEqual(['fight', 'fall-back']);
  });

  it('r.space-collision: a Drift passes through close combat range without a fight', () => {
    const table = adrift({ dom: at(24, 20, north, { drift: north }), gm: at(29, 25) }).endTurn();

    expect([placeOf(table, 'dom'), table.prompt.kind]).toEqual([[24, 30], 'act']);
  });

  it('r.space-collision: a rock deals the unit its own Integrity, and a wreck trades blows with it', () => {
    const into = (kind) =>
      bound({ zaku2: at(6, 6, south), zaku3: at(12, 6, south) }, bare(), { terrain: [piece(kind, 24, 28)] });
    const wreck = into('wreck').rolling([1, 1], PASS).choose('collide');

    expect(into('asteroid').rolling([6]).choose('collide').unit('zaku').status).toBe('destroyed');
    expect([wreck.unit('zaku').integrity, wreck.state.damagedPieces]).toEqual([1, { 'piece-1': 0 }]);
  });

  it('space.avoid, r.space-collision: a suit stops short for a Fast action, and takes no Slow one', () => {
    const table = bound(friend()).choose('avoid');

    expect(integrities(table)).toEqual([7, 9]);
    expect(table.unit('zaku')).toMatchObject({ drift: null, turn: { actionsLeft: 1 } });
    expect(() => table.boost('zaku', 18, 20)).toThrow('Slow action');
    expect(passRounds(table, 1).unit('zaku').turn.actionsLeft).toBe(2);
  });

  it('space.avoid: a spacecraft cannot', () => {
    const table = adrift({ gattle: at(24, 20, north, { ...armoured(1, 2), drift: north }), ...friend(armoured(1, 2)) });

    expect(table.rolling([2], [2]).endTurn().plans()).toHaveLength(2);
  });

  describe('on purpose', () => {
    /** The GM's Drift runs west from x = 36 to 26, along z = 28. */
    const ambushed = (seat = 0) =>
      inSpace({ zaku: zaku(null, bare()), gm: at(36, 28, north, { drift: west, seat, profile: { move: 10 } }) });

    it('space.block-path: a Move into an enemy’s Drift needs a Morale Check', () => {
      expect(placeOf(ambushed().rolling(PASS).move('zaku', 24, 24), 'zaku')).toEqual([24, 24]);
      expect(ambushed().move('zaku', 24, 23).rolls()).toEqual([]);
      expect(ambushed(1).move('zaku', 24, 24).rolls()).toEqual([]);
    });

    it('space.block-path, r.space-collision: failing it shakes the pilot and forbids the spot, but costs no action', () => {
      const table = ambushed().rolling(FAIL).move('zaku', 24, 24);

      expect(table.unit('zaku')).toMatchObject({ pose: { z: 20 }, morale: 'wavering', turn: { actionsLeft: 2 } });
      expect(() => table.move('zaku', 24, 24)).toThrow('will not stand in the Drift path of gm');
      expect(placeOf(table.move('zaku', 24, 23), 'zaku')).toEqual([24, 23]);
    });
  });
});
