import { describe, expect, it } from 'vitest';
import { at, BASE, battle, north, south } from '../../support/battle';
import { clash, rollsMade } from '../../support/duel';

describe('Wavering', () => {
  const lance = (morale) => clash({ weapons: ['lance'], morale });

  it('morale.wavering: on 1-3 a Charge is not made, and the action is lost', () => {
    const table = lance('wavering').rolling([3]).charge('gundam', 'dom');

    expect(table.unit('gundam')).toMatchObject({ pose: { z: 20 }, turn: { actionsLeft: 1 } });
  });

  it('morale.wavering: on 4+ it charges', () => {
    expect(lance('wavering').rolling([4], [3], [1]).charge('gundam', 'dom').unit('dom').integrity).toBe(9);
  });

  it('morale.wavering: a Move that reaches nobody needs no roll', () => {
    expect(lance('wavering').move('gundam', 24, 23).unit('gundam').pose.z).toBe(23);
  });

  it('r.piercing: a Piercing Strike needs the roll too', () => {
    const table = lance('wavering')
      .rolling([3])
      .send({ type: 'piercing-strike', unit: 'gundam', weapon: 'lance', target: 'dom' });

    expect(table.unit('gundam').pose.z).toBe(20);
  });

  it('morale.routed: a Routed unit that holds its ground still rolls to Charge', () => {
    const table = lance('routed').rolling([4], [3]).charge('gundam', 'dom');

    expect(rollsMade(table)).toEqual(['gundam: Routed', 'gundam: Nerve to Charge']);
  });
});

describe('Routed', () => {
  /** A GM, with Move 4, whose zone ends at z = 12. Its two friends keep the force above half. */
  const routedAt = (z, { gm = {}, others = {}, ...settings } = {}) =>
    battle(
      {
        gm: at(24, z, north, { morale: 'routed', ...gm }),
        gm2: at(50, 6),
        gm3: at(60, 6),
        dom: at(60, 60, south),
        ...others,
      },
      settings,
    );

  it('morale.routed: on 1-3 it runs its full Move for home, turning free, and does nothing else', () => {
    const table = routedAt(30).rolling([3]).move('gm', 24, 34);

    expect(table.unit('gm').pose).toMatchObject({ x: 24, z: 26, facing: south });
    expect(() => table.idle('gm')).toThrow('already acted');
  });

  it('morale.routed: on 4+ it takes both its actions, with one roll', () => {
    expect(routedAt(30).rolling([4]).move('gm', 24, 34).move('gm', 24, 38).unit('gm').pose.z).toBe(38);
  });

  it('morale.routed: ending the turn does not spare it the roll', () => {
    expect(routedAt(30).rolling([1]).endTurn().unit('gm').pose.z).toBe(26);
  });

  it('morale.flee: it leaves play on reaching its zone', () => {
    expect(routedAt(16).rolling([1]).idle('gm').unit('gm').status).toBe('fled');
    expect(routedAt(16.1).rolling([1]).idle('gm').unit('gm').status).toBe('fielded');
  });

  it('r.rout: one that is home already leaves on 1-3, and stays on 4+', () => {
    expect(routedAt(8).rolling([3]).idle('gm').unit('gm').status).toBe('fled');
    expect(routedAt(8).rolling([4]).idle('gm').unit('gm').status).toBe('fielded');
  });

  it('r.rout: its full Move is what wounds and the agreed measure make it', () => {
    const runs = (settings) => 30 - routedAt(30, settings).rolling([1]).idle('gm').unit('gm').pose.z;

    expect(runs({ gm: { wounds: { leg: 1 } } })).toBeCloseTo(2);
    expect(runs({ options: { moveMeasure: 'front-to-back' } })).toBeCloseTo(4 + BASE);
  });

  it('r.rout: it goes round a wall rather than up against it', () => {
    const table = routedAt(24, { terrain: [{ piece: 'block', at: [22, 20], size: [14, 6, 1] }] });

    expect(table.rolling([1]).idle('gm').unit('gm').pose.x).toBeGreaterThan(27);
  });

  it('r.rout: it keeps out of an enemy’s range', () => {
    const { pose } = routedAt(30, { others: { zaku: at(24, 22) } })
      .rolling([1])
      .idle('gm')
      .unit('gm');

    expect(Math.hypot(pose.x - 24, pose.z - 22)).toBeGreaterThan(6);
    expect(pose.z).toBeLessThan(30);
  });
});
