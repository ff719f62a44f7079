import { describe, expect, it } from 'vitest';
import { at, BASE, battle, east, north, south } from '../../support/battle';
import { bare, duel } from '../../support/duel';

describe('Massed Fire', () => {
  const zakuFires = (others, weapon = 'medium-gun') => {
    const table = battle({ zaku: at(36, 36, north, { weapons: [weapon] }), gm: at(36, 56, south, bare()), ...others });
    return (...dice) => table.rolling(dice).shoot('zaku', 'gm', weapon).unit('gm').integrity;
  };
  const eastBy = (gap, differences = {}) => at(36 + BASE + gap, 36, north, differences);

  it('ability.massed-fire: a suit of the same name within 6 adds a die', () => {
    expect(zakuFires({ zaku2: eastBy(6) })(4, 4, 4)).toBe(6);
    expect(zakuFires({ zaku2: eastBy(6.1) })(4, 4)).toBe(8);
  });

  it('ability.massed-fire: not another type, not an enemy, and not with another weapon', () => {
    expect(zakuFires({ dom: eastBy(3) })(4, 4)).toBe(8);
    expect(zakuFires({ zaku2: eastBy(3, { seat: 0 }) })(4, 4)).toBe(8);
    expect(zakuFires({ zaku2: eastBy(3) }, 'sturmfaust')(3)).toBe(8);
  });

  it('r.massed-fire: three friends add two dice, and the fourth die is harder as usual', () => {
    expect(zakuFires({ zaku2: eastBy(3), zaku3: at(28, 36), zaku4: at(36, 28) })(4, 4, 4, 4)).toBe(6);
  });
});

describe('Smoke Launcher', () => {
  const launcher = bare({ profile: { abilities: [{ id: 'smoke-launcher' }] } });
  const smoke = (face, dom = {}, settings = {}) =>
    duel(launcher, { weapons: ['low-gun'], ...dom }, settings)
      .rolling([face])
      .use('gundam', 'smoke-launcher', 'dom');
  const hitsOf = (table) => table.rolling([4, 4, 5]).shoot('dom', 'gundam', 'low-gun').rolls('Attack')[0].outcome;

  it('ability.scatter-beam: on 4+ the target needs 5+ to hit', () => {
    expect(hitsOf(smoke(4).endTurn())).toBe('1 hit');
    expect(hitsOf(smoke(3).endTurn())).toBe('3 hits');
  });

  it('ability.scatter-beam: it is a Fast action, and lasts through the target’s next turn only', () => {
    const table = smoke(4);
    expect(table.unit('gundam').turn.actionsLeft).toBe(1);

    expect(hitsOf(table.endTurn().endTurn().endTurn())).toBe('3 hits');
  });

  it('ability.scatter-beam, r.targeted: it reaches 12, and needs Sight', () => {
    const turnedAway = duel({ ...launcher, facing: east });

    expect(() => smoke(4, {}, { gap: 12.1 })).toThrow('12.1 inches away; Smoke Launcher reaches 12');
    expect(() => turnedAway.use('gundam', 'smoke-launcher', 'dom')).toThrow('Sight Arc');
  });

  it('r.acc-five: smoke and a damaged arm do not stack', () => {
    expect(hitsOf(smoke(4, { wounds: { arm: 1 } }).endTurn())).toBe('1 hit');
  });
});
