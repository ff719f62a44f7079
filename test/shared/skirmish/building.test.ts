import { describe, expect, it } from 'vitest';
import { armySchema } from '#shared/formats/army';
import { sizeOfGame } from '#shared/skirmish/armies/factions';
import { ARMOUR_GRADES, speedsAt } from '#shared/skirmish/armies/guide';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { skirmish } from '#shared/skirmish/game';
import { viewSchema } from '#shared/skirmish/review/view-schema';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import { catalogue } from '../../../server/content';
import { accepted, at, battle, north, south } from '../../support/battle';
import { muster, opening, suit } from '../../support/scenario';

const { miniature } = catalogue.profiles.get('gm');
const PLAIN = { move: 4, boost: 8, integrity: 4, armour: { dice: 2, on: 5 }, shield: null, abilities: [], weapons: [] };

const armyOf = (units, more) =>
  armySchema.parse({
    format: 'sortie/army',
    version: 1,
    name: 'Test',
    faction: 'federation',
    limit: 2000,
    units,
    ...more,
  });

const designedArmy = (design, weapons = [], line = {}) =>
  armyOf([suit('custom-one', weapons, line)], {
    profiles: [{ id: 'custom-one', name: 'Heron', faction: 'federation', miniature, ...PLAIN, ...design }],
  });

const designed = (...given) => accepted(musterArmy(designedArmy(...given), catalogue));

/** What a table with these settings says to an army. */
function refusalOf(army, options = {}) {
  const depot = catalogue.scenarios.get('supply-depot');
  const sides = depot.sides.map((side) => ({ ...side, army }));
  return agreeTerms({ ...depot, sides, options: { ...depot.options, ...options } }, catalogue).refused;
}

describe('a force', () => {
  const packed = suit('gundam-ground', [], { abilities: ['weapon-pack'] });
  const team = [
    suit('gundam-ground', ['vulcan', 'beam-saber', 'medium-gun']),
    { ...packed, weapons: ['vulcan', 'beam-saber', 'medium-gun', 'high-cannon', 'beam-rifle'] },
  ];

  it('example.cost-team-frames: two Gundam (G), one with a Weapon Pack, cost 550', () => {
    expect(muster('federation', [suit('gundam-ground'), packed]).points).toBe(550);
  });

  it('example.cost-team-weapons: armed they cost 830, and the pack makes three carried weapons legal', () => {
    expect(muster('federation', team)).toMatchObject({ points: 830, problems: [] });
  });

  it('example.cost-team-total, build.limit: an RGM-79(G) brings them to 1110, which a limit must cover', () => {
    const units = [...team, suit('gm-ground', ['medium-gun'])];

    expect(muster('federation', units, 1200)).toMatchObject({ points: 1110, problems: [] });
    expect(muster('federation', units, 1100).problems[0]).toContain('Cut 10, or raise the limit');
    expect([1200, 2000, 5000].map(sizeOfGame)).toEqual(['Small', 'Medium', 'Large']);
  });

  it('build.total: is the base, the shield, the weapons, the abilities and the Character', () => {
    const design = { shield: 'medium', abilities: [{ id: 'scout' }], weapons: [{ table: 'beam-rifle' }] };
    const { points, lines } = designed(design, ['beam-rifle'], { pilot: { rank: 2 } });

    expect([points, lines[0].bill.map((charge) => charge.points)]).toEqual([230, [140, 50, 10, 30]]);
  });

  it('build.free-pilot: an ordinary pilot adds nothing, named or not', () => {
    expect(designed({}, [], { pilot: { name: 'Test pilot' } }).points).toBe(100);
  });

  it('build.weapons-optional: even a mounted weapon may be left off, and then cannot be fired', () => {
    const table = battle({ gundam: at(24, 10), zaku: at(24, 20, south) });

    expect(muster('federation', [suit('gundam-ground')])).toMatchObject({ points: 270, problems: [] });
    expect(() => table.shoot('gundam', 'zaku', 'vulcan')).toThrow('no such weapon');
  });

  it('build.mounted: has no limit', () => {
    const guns = (mount) => ['a', 'b', 'c', 'd', 'e'].map((id) => ({ table: 'low-gun', id, mount }));
    const problemsWith = (mount) => designed({ weapons: guns(mount) }, ['a', 'b', 'c', 'd', 'e']).problems;

    expect([problemsWith('mounted'), problemsWith('carried')]).toEqual([[], [expect.stringContaining('Drop 3')]]);
  });

  it('build.melee-limit: a second melee weapon is advised against, but not to a Duelist', () => {
    const blades = { weapons: [{ table: 'beam-saber' }, { table: 'heat-blade' }] };
    const adviceTo = (pilot) => designed(blades, ['beam-saber', 'heat-blade'], { pilot }).advice;

    expect(adviceTo({})).toEqual([expect.stringContaining('normally takes 1')]);
    expect(adviceTo({ rank: 1, heroics: ['duelist'] })).toEqual([]);
  });

  it('build.profile-wins: the Acguy fires its own gun’s figures, not the tables’', () => {
    const { id } = catalogue.profiles.get('acguy').weapons.find((weapon) => weapon.class === 'beam');
    const table = battle({ acguy: at(24, 10, north, { weapons: [id] }), gundam: at(24, 34, north) });

    table.rolling([3], [1, 1, 1]).shoot('acguy', 'gundam', id);

    expect(table.unit('gundam').integrity).toBe(4);
  });

  it('build.abilities-required, option.abilities-optional: all are bought unless the table agrees', () => {
    const army = armyOf([suit('gm-ground', [], { without: ['smoke-launcher'] })]);

    expect([muster('federation', [suit('gm-ground')]).points, musterArmy(army, catalogue).points]).toEqual([250, 230]);
    expect(refusalOf(army)).toContain('needs the table setting Optional abilities');
    expect(refusalOf(army, { abilitiesOptional: true })).toBeUndefined();
  });

  it('paints a unit in its own colours, or else its army’s', () => {
    const [red, blue] = ['#aa0000', '#0000aa'].map((main) => ({ ...miniature.paint, main }));
    const { sheets } = musterArmy(armyOf([suit('gm', [], { paint: red }), suit('gm')], { paint: blue }), catalogue);

    expect(sheets.map((sheet) => sheet.miniature.paint)).toEqual([red, blue]);
  });
});

describe('the creation guide', () => {
  it('build.boost, r.speed: km/h becomes the nearest even Boost, and at least 2', () => {
    expect([1, 53, 88, 102, 240].map((speed) => speedsAt(speed).boost)).toEqual([2, 4, 8, 8, 20]);
  });

  it('build.move: is half the Boost', () => {
    expect(speedsAt(240).move).toBe(10);
    expect(designed({ move: 5, boost: 8 }).problems[0]).toContain('twice its Move');
  });

  it.each([
    ['build.armour-1', 'Steel', 1, 6],
    ['build.armour-2', 'Super-hard steel', 2, 5],
    ['build.armour-3', 'Titanium composite or alloy', 3, 4],
    ['build.armour-4', 'Gundarium or lunar titanium', 4, 3],
    ['build.armour-5', 'Abnormally tough', 5, 3],
  ])('%s: %s gives %d/%d+, and no better roll', (_, material, dice, on) => {
    const { armour } = ARMOUR_GRADES.find(({ early }) => early === material);

    expect(designed({ armour, integrity: 2 * dice })).toMatchObject({
      sheets: [{ armour: { dice, on } }],
      problems: [],
    });
    expect(designed({ armour: { dice, on: on - 1 }, integrity: 2 * dice }).problems[0]).toContain('five grades');
  });

  it('build.integrity: within 2 of twice the Armour dice', () => {
    const legal = [3, 4, 8, 9].map(
      (integrity) => designed({ armour: { dice: 3, on: 4 }, integrity }).problems.length === 0,
    );

    expect(legal).toEqual([false, true, true, false]);
  });

  it('r.integrity-cap: an upgrade may take it past 12', () => {
    const tough = { armour: { dice: 5, on: 3 }, integrity: 12, abilities: [{ id: 'chobham-armour' }] };

    expect(designed(tough)).toMatchObject({ sheets: [{ integrity: 14 }], problems: [] });
  });

  it('build.shield-size: each size rolls one more die, and costs 20 more', () => {
    const shielded = ['light', 'medium', 'heavy', 'super-heavy'].map((shield) => {
      const table = battle({
        gundam: at(24, 10, north, { weapons: ['vulcan'] }),
        dom: at(24, 22, south, { profile: { shield } }),
      });
      table.rolling([1, 1, 1]).shoot('gundam', 'dom', 'vulcan');
      return [table.plans()[0].shield.dice, designed({ shield }).points];
    });

    expect(shielded).toEqual([
      [1, 120],
      [2, 140],
      [3, 160],
      [4, 180],
    ]);
  });

  it('build.base-cost: ten times Move, Integrity and Armour dice, which a design cannot undercut', () => {
    expect(designed({ move: 7, boost: 14, integrity: 5, armour: { dice: 3, on: 4 } }).points).toBe(150);
    expect(designed({ printedCost: 1 }).problems[0]).toContain('sets its own prices');
  });

  it('build.ability-limit: four at most, flaws included, though an imported profile may have more', () => {
    const abilities = ['scout', 'amphibious', 'unwieldy', 'obsolete', 'ambush'].map((id) => ({ id }));

    expect(designed({ abilities: abilities.slice(1) }).problems).toEqual([]);
    expect(designed({ abilities }).problems[0]).toContain('Keep 4 at most');
    expect(designed({ abilities, source: 'A catalogue' }).problems).toEqual([]);
  });

  it('option.edit-weapons: a design’s own weapon needs the table’s agreement', () => {
    const army = designedArmy({ weapons: [{ ...catalogue.weapons.get('beam-rifle'), damage: 9 }] }, ['beam-rifle']);

    expect(refusalOf(army)).toContain('needs the table setting Edited weapons');
    expect(refusalOf(army, { editWeapons: true })).toBeUndefined();
  });

  it('marks a profile that the army brings, even under a stock one’s id', () => {
    const army = armyOf([suit('gm'), suit('guncannon')], {
      profiles: [{ ...catalogue.profiles.get('gm'), source: 'Mine' }],
    });

    expect(musterArmy(army, catalogue).sheets.map(({ profile }) => profile.custom)).toEqual(['imported', undefined]);
    expect(designed({}).sheets[0].profile.custom).toBe('designed');
  });
});

describe('a profile that was typed by hand', () => {
  const gun = catalogue.weapons.get('medium-gun');
  const limb = { integrity: 2, armour: { dice: 6, on: 2 } };
  const launcher = { swarm: 'funnel-swarm', capacity: 6, range: 12, control: 1 };
  const newtype = { pilot: { rank: 1, heroics: ['newtype-1'] } };

  it.each([
    [{ manual: [{ id: 'cheap', name: 'Cheap', text: '', points: -1000 }] }, 'takes points off for Cheap'],
    [{ type: 'vehicle', boost: null, abilities: [{ id: 'tracked' }], flank: 9 }, 'Flank Speed 9'],
    [{ length: 20 }, 'has a length'],
    [{ type: 'mobile-armour', locations: { head: limb, arm: limb, leg: limb } }, 'has Armour 6/2+'],
  ])('gets nothing for free by %j', (design, problem) => {
    expect(designed(design).problems).toEqual([expect.stringContaining(problem)]);
  });

  it('is held to the guide as a swarm too', () => {
    const swarm = { ...catalogue.profiles.get('funnel-swarm'), printedCost: 0, weapons: [{ ...gun, damage: 20 }] };
    const army = designedArmy({ launcher }, [], newtype);

    expect(musterArmy({ ...army, profiles: [...army.profiles, swarm] }, catalogue)).toMatchObject({
      problems: [expect.stringContaining('sets its own prices')],
      needs: ['editWeapons'],
    });
  });

  it('cannot bring more swarms than a match can hold', () => {
    const army = designedArmy({ launcher }, [], newtype);
    const { problems } = musterArmy({ ...army, limit: 100_000, units: Array(18).fill(army.units[0]) }, catalogue);

    expect(problems).toEqual([expect.stringContaining('has 126 units; the limit is 120')]);
  });

  it.each(['unarmed', 'constructor'])('cannot give a weapon the id %s', (id) => {
    expect(() => designedArmy({ weapons: [{ table: 'medium-gun', id }] })).toThrow('that id is reserved');
  });

  it('gains no Move from an upgrade, if it has none', () => {
    const { sheets } = designed({ source: 'Mine', move: 0, boost: null, abilities: [{ id: 'chobham-armour' }] });

    expect(sheets[0].move).toBe(0);
  });

  it('makes a match that can be read back, whatever is added to it', () => {
    const profile = { source: 'Mine', tags: ['gundam', 'gundam', 'gundam'], weapons: [{ ...gun, range: [0, 120] }] };
    const pilot = { rank: 5, mods: ['improved-optics'], health: 4, mind: 4 };
    const army = designedArmy(profile, [gun.id], { pilot, commander: true });
    army.units.push(...armyOf([suit('gm-ground'), suit('gm-ground')]).units);
    const { state } = opening({ armies: [army, army] }, [6, 1]);

    expect(viewSchema.safeParse(skirmish.view(state, 0)).error?.issues).toBeUndefined();
  });
});
