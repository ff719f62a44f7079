import { describe, expect, it } from 'vitest';
import { ahead } from '#shared/geometry/measure';
import { coverFor, sighting } from '#shared/skirmish/sight/sight';
import { at, battle, east, north, south } from '../../support/battle';
import { piece } from '../../support/scenario';

const gunner = at(24, 10, north, { weapons: ['low-gun'] });

/** A GM looks at a Dom 20 inches to the north. */
const across = (terrain, others = {}) => battle({ gm: gunner, dom: at(24, 30, south), ...others }, { terrain });
const wall = (height, z = 27) => piece('block', 24, z, [10, height, 0.5]);
const seen = (table, looker = 'gm', target = 'dom') => sighting(table.state, table.unit(looker), table.unit(target));
const shot = (table, dice = [1, 1, 1]) => table.rolling(dice).shoot('gm', 'dom', 'low-gun').plans()[0];

describe('the Sight Arc', () => {
  function off(degrees) {
    const { x, z } = ahead(gunner, degrees, 20);
    return battle({ gm: gunner, dom: at(x, z, degrees + 180) });
  }

  it.each([60, -60])('sight.arc, r.arc: a centre %d° off the facing is in it', (degrees) => {
    expect(shot(off(degrees)).target).toBe('dom');
  });

  it.each([60.02, -60.02])('sight.arc, r.arc: a centre %d° off is outside, though half the base is in', (degrees) => {
    expect(() => shot(off(degrees))).toThrow('dom is 60.02° off the facing; the Sight Arc reaches 60° each way.');
  });

  it('sight.arc: all the rest is flank', () => {
    const turned = (facing) => battle({ gm: gunner, dom: at(24, 30, facing) });

    expect(shot(turned(120)).attack.rerolls).toEqual([]);
    expect(shot(turned(119), [1, 1, 1, 1]).attack.rerolls).toHaveLength(1);
  });
});

describe('the line of sight', () => {
  it('sight.line: a wholly hidden enemy cannot be shot, and the refusal names what hides it', () => {
    expect(() => shot(across([wall(6)]))).toThrow('dom is wholly hidden by Block.');
  });

  it('sight.line: any visible part gives Sight', () => {
    expect(seen(across([wall(4.85)]))).toMatchObject({ cover: 'obstructed', reasons: ['Block'] });
  });

  it('sight.line: it starts at the eye, which looks over a near wall lower than 4.6', () => {
    expect(seen(across([wall(3.9, 12.7)])).hidden).toBe(0);
    expect(seen(across([wall(4.7, 12.7)])).cover).toBe('no-sight');
  });

  it('sight.line: from a roof it passes over a wall that blinds a suit on the ground', () => {
    expect(seen(across([wall(5, 20)])).cover).toBe('no-sight');
    expect(seen(across([wall(5, 20), piece('apartments', 24, 10)])).cover).toBe('unobstructed');
  });

  it('sight.line: a hill hides what is behind it, and shows what stands on it', () => {
    expect(seen(across([piece('hill', 24, 20, [16, 5.5, 12])])).cover).toBe('no-sight');
    expect(seen(across([piece('hill', 24, 30)])).hidden).toBe(0);
  });

  it('sight.line: the edge of a roof hides the legs of a suit that stands back from it', () => {
    expect(seen(across([piece('block', 24, 30, [6, 9, 16])])).cover).toBe('in-cover');
    expect(seen(across([piece('block', 24, 30, [6, 3, 16])])).hidden).toBe(0);
  });

  it('sight.line: flat ground hides nothing', () => {
    const ground = ['road', 'river', 'rubble', 'minefield'].map((kind) => piece(kind, 24, 20));

    expect(seen(across(ground))).toMatchObject({ hidden: 0, reasons: [] });
  });

  it('r.cover: other units hide too, friend or foe, while they are on the field', () => {
    expect(seen(across([], { gm2: at(24, 20, east) }))).toMatchObject({ cover: 'obstructed', reasons: ['gm2'] });
    expect(seen(across([], { zaku: at(24, 20, east) })).reasons).toEqual(['zaku']);
    expect(seen(across([], { zaku: at(24, 20, east, { status: 'destroyed' }) })).hidden).toBe(0);
  });

  it('r.measure: range runs level, between the edges of the bases', () => {
    expect(seen(across([piece('apartments', 24, 10)])).distance).toBeCloseTo(15.276, 3);
  });
});

describe('cover', () => {
  it('sight.unobstructed: with a third or less hidden, the defender loses an Armour die', () => {
    const { situation, armour, attack } = shot(across([wall(2)]));

    expect(situation.hidden).toBeGreaterThan(0.25);
    expect([situation.cover, armour.dice, attack.modifiers]).toEqual(['unobstructed', 2, []]);
  });

  it.each([2.5, 3.3])('sight.in-cover: behind a wall of %d, neither pool changes', (height) => {
    const { situation, armour, attack } = shot(across([wall(height)]));

    expect([situation.cover, armour.dice, attack.modifiers]).toEqual(['in-cover', 3, []]);
  });

  it('sight.obstructed: with over two thirds hidden, the attacker loses a die', () => {
    const table = across([wall(3.6)]);

    const { situation, armour } = shot(table, [1, 1]);

    expect(situation.hidden).toBeLessThan(0.75);
    expect([situation.cover, armour.dice, table.rolls('Attack')[0].faces.length]).toEqual(['obstructed', 3, 2]);
  });

  it.each([
    [1 / 3, 'unobstructed'],
    [0.3334, 'in-cover'],
    [2 / 3, 'in-cover'],
    [0.6667, 'obstructed'],
    [0.9999, 'obstructed'],
    [1, 'no-sight'],
  ])('r.cover: a hidden share of %d is %s', (hidden, cover) => {
    expect(coverFor(hidden)).toBe(cover);
  });
});

describe('woods and ruins', () => {
  it.each([
    ['woods', 'inside Woods'],
    ['ruins', 'inside Ruins'],
  ])('r.cover: a suit whose centre is inside %s is at least In Cover', (kind, reason) => {
    const fringe = (z) => across([piece(kind, 24, z, [10, 1, 8])]);

    expect(seen(fringe(33.8))).toMatchObject({ cover: 'in-cover', reasons: [reason] });
    expect(seen(fringe(34.2)).cover).toBe('unobstructed');
  });

  it('r.cover: standing in woods gives no cover to the enemy outside', () => {
    expect(seen(across([piece('woods', 24, 7)])).cover).toBe('unobstructed');
  });

  it('sight.line: trees between two suits hide as any solid thing does', () => {
    const ruling = seen(across([piece('woods', 24, 20)]));

    expect(ruling.hidden).toBeGreaterThan(1 / 3);
    expect(ruling.reasons).toEqual(['Woods']);
  });

  it('sight.line: a suit is not blinded by the ruined wall that it stands in', () => {
    expect(seen(across([piece('ruins', 38.8, 5.175, [30, 8, 10], 180)])).hidden).toBe(0);
  });
});
