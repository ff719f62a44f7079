import { describe, expect, it } from 'vitest';
import { catalogue } from '../../../server/content';
import { muster, suit } from '../../support/scenario';

const priced = (unit, faction = 'federation') => muster(faction, [unit]).sheets[0];

describe('costs', () => {
  it('example.cost-acguy: Move 4, Integrity 4 and two Armour dice come to 100', () => {
    expect(priced(suit('acguy'), 'zeon').basePoints).toBe(100);
  });

  it('r.base-cost: with no printed cost, the formula is used and the shield is paid for', () => {
    expect(catalogue.profiles.get('zaku-ii')).toMatchObject({
      move: 4,
      integrity: 4,
      armour: { dice: 2 },
      shield: 'light',
    });
    expect(priced(suit('zaku-ii'), 'zeon').basePoints).toBe(120);
  });

  it('example.cost-bright-abilities: an RGM-79(G) with its two abilities costs 250', () => {
    expect(priced(suit('gm-ground')).points).toBe(250);
  });

  it('example.cost-bright-total: vulcans, a bazooka and a saber bring it to 400', () => {
    expect(priced(suit('gm-ground', ['vulcan', 'heavy-bazooka', 'beam-saber'])).points).toBe(400);
  });

  it.each([
    ['example.cost-christina', { rank: 4, traits: ['stoic', 'terrifying'] }, 100],
    ['example.cost-sanders', { rank: 4, traits: ['leader'] }, 100],
    ['r.rank-cost', { rank: 7 }, 280],
    ['r.rank-cost', { rank: 10 }, 550],
  ])('%s: the pilot %j adds %d', (_, pilot, points) => {
    const roster = muster('federation', [suit('gm-ground', [], { pilot })]);

    expect(roster).toMatchObject({ points: 250 + points, problems: [] });
  });
});

describe('what an army may take', () => {
  const leader = suit('gundam-ground', [], { commander: true });

  it('order.commander-limit, r.commander-limit: one Commander for each whole 500 points of other units', () => {
    const troops = [suit('gm-ground'), suit('gm-ground')];

    expect(muster('federation', [leader, ...troops]).problems).toEqual([]);
    expect(muster('federation', [leader, leader, ...troops]).problems).toEqual([
      '500 points of other units allow 1 Commander, not 2. Add 500 points of them, or stand a Commander down.',
    ]);
    expect(muster('federation', [leader, suit('gm-ground'), suit('gm', ['beam-rifle', 'low-gun'])]).problems).toEqual([
      '490 points of other units allow 0 Commanders, not 1. Add 10 points of them, or stand a Commander down.',
    ]);
  });

  it('r.carried: melee and Disposable weapons are outside the limit of two carried', () => {
    const loaded = suit('dom', ['heavy-bazooka', 'low-gun', 'sturmfaust', 'heat-blade']);

    expect(muster('zeon', [loaded]).problems).toEqual([]);
  });

  it.each([
    ['build.carried-limit', suit('dom', ['heavy-bazooka', 'low-gun', 'shotgun']), 'carries 3 weapons; the limit is 2'],
    ['build.carried-limit', suit('dom', ['low-gun', 'low-gun']), 'the same weapon twice'],
    ['tag.command', suit('dom', [], { commander: true }), 'no Command tag'],
    [
      'example.cost-christina',
      suit('dom', [], { pilot: { rank: 4, traits: ['leader', 'stoic', 'terrifying'] } }),
      'the rank for 2 traits',
    ],
  ])('%s: refuses %j', (_, unit, why) => {
    expect(muster('zeon', [unit]).problems[0]).toContain(why);
  });
});
