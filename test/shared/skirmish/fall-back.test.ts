import { describe, expect, it } from 'vitest';
import { distance } from '#shared/geometry/measure';
import { at, BASE, battle, north, south } from '../../support/battle';
import { bare, clash, optionsOf, rollsMade } from '../../support/duel';

const lance = { weapons: ['lance'] };

// The dice of a lance's Charge at an unarmed Dom.
const GUNDAM_WINS = [[3], [4]];
const DOM_WINS = [[1], [1], [4]];
const BLOODLESS = [[1], [1], [1]];

const fight = (dice, { gundam = {}, dom = {}, ...settings } = {}) =>
  clash({ ...lance, ...gundam }, dom, settings)
    .rolling(...dice)
    .charge('gundam', 'dom');

const depths = (table) => [table.unit('gundam').pose.z, table.unit('dom').pose.z];
const apart = (table) => distance(table.unit('gundam').pose, table.unit('dom').pose);
const block = (x, z, width, depth) => ({ piece: 'block', at: [x, z], size: [width, 6, depth] });
const RADIUS = BASE / 2;

describe('the outcome', () => {
  it('melee.victor: whoever dealt less damage Falls Back, and the other stays', () => {
    expect(depths(fight(GUNDAM_WINS))).toEqual([24, 40]);
    expect(depths(fight(DOM_WINS))).toEqual([16, 30]);
  });

  it('melee.draw: with equal damage or none, both Fall Back', () => {
    expect(depths(fight(BLOODLESS))).toEqual([16, 40]);
    expect(depths(fight([[6, 6], [1], [3], [3]], { dom: lance }))).toEqual([16, 40]);
  });

  it('r.fall-back: damage is compared after a Shield Break', () => {
    const table = fight([[3], [1]], { dom: { profile: { shield: 'light' } } })
      .rolling([4])
      .choose('break');

    expect(depths(table)).toEqual([16, 30]);
  });

  it('melee.fall-back: it is a free Move straight away, ending its Move beyond the range and facing the foe', () => {
    const table = battle({ gundam: at(24, 24, 45, bare(lance)), dom: at(30, 32, south, bare()) });

    table.rolling(...DOM_WINS).charge('gundam', 'dom');

    expect(table.unit('gundam').pose.x).toBeCloseTo(30 - 14 * 0.6);
    expect(table.unit('gundam').pose.z).toBeCloseTo(32 - 14 * 0.8);
    expect(table.unit('gundam').pose.facing).toBeCloseTo(36.87, 1);
    expect(table.unit('gundam').turn.actionsLeft).toBe(1);
  });

  it('r.fall-back: Leg damage halves it, and Difficult ground does not', () => {
    expect(depths(fight(GUNDAM_WINS, { dom: { wounds: { leg: 1 } } }))).toEqual([24, 35]);
    expect(depths(fight(GUNDAM_WINS, { terrain: [{ piece: 'rubble', at: [24, 37] }] }))).toEqual([24, 40]);
  });
});

describe('with something in the way', () => {
  it('melee.fall-back-limits: it stops at the table’s edge', () => {
    const table = battle({ gundam: at(24, 56, north, bare(lance)), dom: at(24, 66, south, bare()) });

    table.rolling(...GUNDAM_WINS).charge('gundam', 'dom');

    expect(table.unit('dom').pose.x).toBe(24);
    expect(table.unit('dom').pose.z).toBeCloseTo(72 - RADIUS, 1);
  });

  it.each(['river', 'minefield'])('melee.fall-back-limits: it stops short of a %s', (piece) => {
    const table = fight(GUNDAM_WINS, { terrain: [{ piece, at: [24, 42], size: [30, 0.05, 10] }] });

    expect(table.unit('dom').integrity).toBe(9);
    expect(table.unit('dom').pose.z).toBeCloseTo(37 - RADIUS, 0);
  });

  it('r.fall-back-blocked: it stops short of another base', () => {
    const table = fight(GUNDAM_WINS, { others: { dom2: at(24, 41, south) } });

    expect(table.unit('dom').pose.z).toBeCloseTo(41 - BASE, 1);
  });

  const wallBehind = block(24, 31 + RADIUS, 40, 2);

  it('r.fall-back-blocked: with its back to a wall, it slips to one side', () => {
    const table = fight(GUNDAM_WINS, { terrain: [wallBehind] });

    expect(apart(table)).toBeCloseTo(16, 1);
    expect(table.unit('dom').pose.z).toBeCloseTo(30, 1);
  });

  it('r.fall-back-blocked: a player who is asked everything picks the side', () => {
    const sideTaken = (option) => {
      const table = fight([[3]], { terrain: [wallBehind], askEverything: true })
        .rolling([1])
        .choose('counter');
      expect(table.prompt).toMatchObject({ seat: 1, topic: 'fall-back' });
      return Math.sign(table.choose(option).unit('dom').pose.x - 24);
    };

    expect([sideTaken('swerve-90'), sideTaken('swerve90')]).toEqual([-1, 1]);
  });

  it('r.fall-back-blocked, r.dangerous: Dangerous ground is taken when there is nothing else, and hurts', () => {
    const table = fight(GUNDAM_WINS, { terrain: [{ piece: 'minefield', at: [24, 41], size: [46, 0.05, 28] }] });

    expect(table.unit('dom')).toMatchObject({ integrity: 8, pose: { x: 24, z: 40 } });
  });

  /** Walls that touch the Dom's base behind and on both sides. */
  const alcove = [wallBehind, block(23 - RADIUS, 30, 2, 4), block(25 + RADIUS, 30, 2, 4)];

  it('r.fall-back-blocked: a loser with nowhere to go pushes its foe just out of range', () => {
    const table = fight(GUNDAM_WINS, { terrain: alcove });

    expect(table.unit('dom').pose).toMatchObject({ x: 24, z: 30 });
    expect(apart(table)).toBeGreaterThan(6.001);
    expect(apart(table)).toBeLessThan(6.1);
  });

  it('r.fall-back-blocked: a foe pushed to its death in a draw is destroyed once, and goes no further', () => {
    const terrain = [...alcove, { piece: 'minefield', at: [24, 22], size: [40, 0.05, 36] }];
    const table = battle(
      { dom: at(24, 30, south, bare()), gundam: at(24, 24, north, bare({ integrity: 1 })) },
      { terrain },
    );

    table.rolling([6], [1], [1], [1], [6]).send({ type: 'fight', unit: 'dom', target: 'gundam' });

    expect(table.unit('gundam').status).toBe('destroyed');
    expect(rollsMade(table, 'Destruction')).toEqual(['gundam: Destruction Table']);
  });

  describe('when neither can move', () => {
    const cell = [
      wallBehind,
      block(24, 23 - RADIUS, 40, 2),
      block(23 - RADIUS, 27, 2, 10),
      block(25 + RADIUS, 27, 2, 10),
    ];
    const locked = () =>
      battle({ gundam: at(24, 24, north, bare(lance)), dom: at(24, 30, south, bare()) }, { terrain: cell });
    const again = (table, unit, target) => table.rolling([3], [4]).send({ type: 'fight', unit, target });

    it('r.fall-back-blocked: they stay locked, and either may spend a Fast action to fight again', () => {
      const table = again(locked(), 'gundam', 'dom');
      expect(depths(table)).toEqual([24, 30]);
      expect(table.unit('gundam').turn.actionsLeft).toBe(1);

      again(table.endTurn(), 'dom', 'gundam');
      expect([table.unit('gundam').integrity, table.unit('dom').integrity]).toEqual([8, 6]);
    });

    it('r.fall-back-blocked: there is no such fight out of range', () => {
      expect(() => again(clash(lance), 'gundam', 'dom')).toThrow('not in close combat range');
    });
  });
});

describe('into another enemy’s range', () => {
  /** The beaten Dom ends 5.5 inches from a GM that nobody charged. */
  const stumble = () => fight(GUNDAM_WINS, { others: { gm: at(24, 45.5, south, bare(lance)) } });

  it('melee.decline, r.decline: the active player declares first, and if both stand they fight with no Charge', () => {
    const table = stumble();
    expect(table.prompt.seat).toBe(0);
    expect(optionsOf(table)).toEqual(['fight', 'fall-back']);
    expect(table.choose('fight').prompt.seat).toBe(1);

    table.rolling([1], [4]).choose('fight');

    expect(rollsMade(table)).toEqual(['gm: Attack', 'dom: Attack']);
  });

  it('melee.decline: if either leaves there is no fight', () => {
    const gmLeaves = stumble().choose('fall-back').choose('fight');
    const domLeaves = stumble().choose('fight').choose('fall-back');

    expect([gmLeaves.unit('gm').pose.z, gmLeaves.unit('dom').pose.z]).toEqual([50, 40]);
    expect(domLeaves.unit('gm').pose.z).toBe(45.5);
    expect(domLeaves.unit('dom').pose.z).toBeLessThan(39.5);
  });

  it('r.decline: a pair meets once, even if one is sent back into the other’s range', () => {
    const table = stumble().choose('fight').choose('fall-back');

    expect(apart(table)).toBeLessThan(6);
    expect(table.prompt).toEqual({ kind: 'act', seat: 0 });
  });
});
