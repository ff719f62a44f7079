import { describe, expect, it } from 'vitest';
import { bladeOf, having, logOf } from '../../../support/abilities';
import { at, battle, north, south } from '../../../support/battle';

const BARE = { shield: null, integrity: 10, armour: { dice: 0, on: 6 } };

/** A GM charges a Zaku. Neither has any Armour, and each has a blade of one die that hits on 4+ for 1 damage. */
function charge({ gm = {}, zaku = {}, facing = south }, ...rolls) {
  const armed = (unit) => ({ weapons: [bladeOf()], ...unit, profile: { ...BARE, ...unit.profile } });
  return battle({ gm: at(24, 20, north, armed(gm)), zaku: at(24, 29, facing, armed(zaku)) })
    .rolling(...rolls)
    .charge('gm', 'zaku');
}

const [GM_FIRST, ZAKU_FIRST] = [
  [6, 6, 1],
  [1, 1, 6],
];
const [HIT, MISS, MISS_TWICE] = [[4], [1], [1, 1]];

const firstToStrike = (table) => table.plans()[0].attacker;
const lost = (table, name) => 10 - table.unit(name).integrity;
const whoFellBack = ({ events }) => events.filter(({ gait }) => gait === 'fall-back').map(({ unit }) => unit);

describe('the Advantage', () => {
  const swift = { traits: ['swift'] };

  it('trait.swift, r.advantage: goes to a lone Swift unit, even unarmed; two Swift units roll', () => {
    const table = charge({ zaku: { ...swift, weapons: [] } }, MISS, HIT);

    expect([firstToStrike(table), logOf(table)]).toEqual(['zaku', expect.stringContaining('Advantage: Swift')]);
    expect(firstToStrike(charge({ gm: swift, zaku: swift }, GM_FIRST, HIT, MISS))).toBe('gm');
  });

  it('mod.intelligent: a losing roll is made again, once', () => {
    const gm = { mods: ['intelligent'] };

    expect(firstToStrike(charge({ gm }, ZAKU_FIRST, [4, 4], HIT, MISS))).toBe('gm');
    expect(firstToStrike(charge({ gm }, ZAKU_FIRST, [2, 2], MISS, HIT))).toBe('zaku');
  });

  it('ability.beam-jitte, r.jitte: its foe has no DEX and one die, which may still be rerolled', () => {
    const gm = { weapons: [bladeOf({ dice: 3, dexterity: 4 })], heroics: ['reckless'] };
    const table = charge({ gm, zaku: having('beam-jitte') }, [1, 1, 3], MISS, [1], [4]);

    expect([firstToStrike(table), lost(table, 'zaku'), logOf(table)]).toEqual([
      'zaku',
      1,
      expect.stringContaining('Beam Jitte'),
    ]);
  });
});

describe('the blows', () => {
  it('ability.beam-flayer: each 6 adds a die, two at most', () => {
    const gm = having('beam-flayer');

    expect(lost(charge({ gm }, GM_FIRST, [6], [6], [6], MISS), 'zaku')).toBe(3);
    expect(lost(charge({ gm }, GM_FIRST, [6], [5], MISS), 'zaku')).toBe(2);
    expect(lost(charge({ gm }, GM_FIRST, [5], MISS), 'zaku')).toBe(1);
  });

  it('heroic.reckless: strikes with two more dice, and defends with one fewer', () => {
    const gm = { heroics: ['reckless'], profile: { armour: { dice: 2, on: 5 } } };
    const table = charge({ gm }, GM_FIRST, [4, 4, 4], HIT, [1]);

    expect([lost(table, 'zaku'), lost(table, 'gm')]).toEqual([3, 1]);
  });

  it('heroic.duelist, r.duelist: after rerolls each miss is tried with the second weapon, and it has a third action', () => {
    const second = bladeOf({ id: 'second', name: 'Dagger', accuracy: 6, damage: 3 });
    const gm = { heroics: ['duelist'], weapons: [bladeOf({ dice: 3 }), second] };
    const table = charge({ gm }, GM_FIRST, [4, 1, 1], [1], [6, 5], MISS);

    expect([lost(table, 'zaku'), table.unit('gm').turn.actionsLeft]).toEqual([4, 2]);
    expect(logOf(table)).toContain('Dagger (Duelist)');
  });

  it('heroic.flanker, r.no-flank: a Charge from the front has the flank die, which only the heroic cockpit cancels', () => {
    const diceAgainst = (zaku, hits) =>
      charge({ gm: { heroics: ['flanker'] }, zaku }, GM_FIRST, hits, MISS).rolls('Attack')[0].faces.length;

    expect(diceAgainst(having('panoramic-cockpit'), [4, 4])).toBe(2);
    expect(diceAgainst({ heroics: ['heroic-cockpit'] }, HIT)).toBe(1);
  });

  it('r.elusive: slipping out of range ends the fight', () => {
    const table = charge({ zaku: { heroics: ['elusive'] } }, GM_FIRST, HIT, [6]).place('zaku', 24, 32);

    expect([table.prompt.kind, lost(table, 'zaku'), whoFellBack(table)]).toEqual(['act', 0, []]);
  });
});

it('trait.gallant: its foe Falls Back though it won, and two Gallant units both do', () => {
  const gallant = { traits: ['gallant'] };

  expect(whoFellBack(charge({ zaku: gallant }, GM_FIRST, HIT, MISS))).toEqual(['gm']);
  expect(whoFellBack(charge({ zaku: gallant }, GM_FIRST, MISS_TWICE, MISS))).toEqual(['gm']);
  expect(whoFellBack(charge({ gm: gallant, zaku: gallant }, GM_FIRST, HIT, MISS))).toEqual(['gm', 'zaku']);
});

it('heroic.exam-system: is Rash at half its Integrity, and not above', () => {
  const worn = (integrity) => ({ heroics: ['exam-system'], integrity });
  const roused = charge({ gm: worn(5) }, [4, 4], MISS);

  expect([lost(roused, 'zaku'), logOf(roused)]).toEqual([2, expect.stringContaining('Advantage: EXAM System')]);
  expect(lost(charge({ gm: worn(6) }, GM_FIRST, HIT, MISS), 'zaku')).toBe(1);
});
