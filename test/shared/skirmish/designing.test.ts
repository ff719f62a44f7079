import { describe, expect, it } from 'vitest';
import { armySchema } from '#shared/formats/army';
import { profileSchema, unitsSchema } from '#shared/formats/profile';
import { abilities } from '#shared/skirmish/abilities/all';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { trialOf } from '#shared/skirmish/armies/design-trial';
import { withoutWeapon, withWeapon } from '#shared/skirmish/armies/design-weapons';
import {
  abilitiesOnOffer,
  copiedAsDesign,
  DESIGNED_TYPES,
  newDesign,
  speedsGiving,
  withAbility,
  withArmour,
  withMove,
  withType,
} from '#shared/skirmish/armies/designing';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';

const [fresh] = newDesign('zeon', 'custom-1').units;
const unarmed = withoutWeapon(fresh, 0);
const armed = (profile, ...ids) => ids.reduce((each, id) => withWeapon(each, catalogue.weapons.get(id)), profile);
const able = (profile, ...ids) => ids.reduce((each, id) => withAbility(each, abilities.get(id)), profile);
const tried = (profile) => accepted(trialOf(profileSchema.parse(profile), catalogue));
const idsOf = (things) => things.map(({ id }) => id);

describe('a design', () => {
  it.each(['zeon', 'titans', 'unaligned'])('starts legal for %s, and so does the army built with it', (faction) => {
    const [profile] = unitsSchema.parse(newDesign(faction, 'custom-1')).units;
    const roster = musterArmy(armySchema.parse(tried({ ...profile, name: 'N'.repeat(60) }).army), catalogue);
    expect(roster).toMatchObject({ points: 180, problems: [], sheets: [{ profile: { custom: 'designed' } }] });
  });

  it('build.total: is billed line by line', () => {
    const { bill, sheet } = tried(able(armed({ ...withMove(fresh, 8), shield: 'light' }, 'heat-hawk'), 'amphibious'));
    expect(bill.map(({ points }) => points)).toEqual([(8 + 6 + 3) * 10 + 20, 30, 30, 10]);
    expect(sheet).toMatchObject({ points: 260, move: 8, boost: 16 });
  });

  it('gets an army whose limit has room for it', () => {
    const { army } = tried(armed(withType(fresh, 'mobile-armour'), ...Array(8).fill('beam-launcher')));
    expect(musterArmy(army, catalogue)).toMatchObject({ limit: 1500, problems: [] });
  });

  it.each(DESIGNED_TYPES)('can be made a legal %s, and a suit again', (type) => {
    const typed = withType(withArmour(armed(unarmed, 'lance'), { dice: 2, on: 5 }), type);
    expect(tried(typed).problems).toEqual([]);
    expect(typed.miniature.paint).toEqual(fresh.miniature.paint);
    expect(tried(withType(typed, 'suit')).sheet).toMatchObject({
      boost: 12,
      locations: null,
      points: 140,
      abilities: [],
      weapons: [{ mount: 'carried' }],
    });
  });

  it('build.move: knows the speeds that give a Move', () => {
    expect([speedsGiving(7).at(0), speedsGiving(7).at(-1)]).toEqual([159, 182]);
  });

  it('build.integrity: keeps a hero a hero when its armour changes, within the new range', () => {
    expect(withArmour({ ...fresh, integrity: 8 }, { dice: 4, on: 3 }).integrity).toBe(10);
    expect(withArmour({ ...fresh, integrity: 4 }, { dice: 1, on: 6 }).integrity).toBe(1);
  });

  it('is offered no ability that it has, that is granted, or that belongs to a type or a Character', () => {
    const offered = idsOf(abilitiesOnOffer(able(withType(fresh, 'mega'), 'scout')));
    expect(offered).toContain('amphibious');
    for (const id of ['scout', 'large', 'fearless', 'aircraft', 'newtype-1']) expect(offered).not.toContain(id);
  });
});

describe('its weapons', () => {
  it('each have an id of their own', () => {
    const three = armed(unarmed, 'vulcan', 'vulcan', 'vulcan');
    expect(weaponIdsOf(armed(withoutWeapon(three, 1), 'vulcan'))).toEqual(['vulcan', 'vulcan-3', 'vulcan-2']);
  });

  it('build.carried-limit: are left as spares when they clash with those before', () => {
    const { sheet, spare, problems } = tried(armed(fresh, 'bazooka', 'beam-rifle', 'heat-hawk', 'lance', 'vulcan'));
    expect(idsOf(sheet.weapons)).toEqual(['medium-gun', 'bazooka', 'heat-hawk', 'vulcan']);
    expect([idsOf(spare), problems]).toEqual([['beam-rifle', 'lance'], []]);
  });

  it('tag.sniper-cost: cannot snipe with a blade, though it is a Beam', () => {
    const trial = trialOf({ ...fresh, weapons: [{ table: 'beam-saber', sniper: true }] }, catalogue);
    expect(trial).toEqual({ refused: 'Beam saber: a melee weapon cannot snipe.' });
  });

  it('are a problem when no unit could take them', () => {
    expect(tried(withType(fresh, 'mobile-fighter')).problems).toEqual([expect.stringContaining('Drop its guns')]);
  });

  it('are designated no longer once removed, and the design says what to do', () => {
    const designated = able(fresh, 'blitzkrieg', 'flight-mode');
    expect(tried(designated).problems).toEqual([]);
    const replaced = armed(withoutWeapon(designated, 0), 'medium-gun');
    expect(tried(replaced).problems).toEqual(Array(2).fill(expect.stringContaining('Designate one of its own')));
  });
});

describe('an imported profile, copied as a design', () => {
  const rifle = { ...catalogue.weapons.get('beam-rifle'), id: 'long-gun', name: 'Long gun', mount: 'mounted' };
  const imported = { ...fresh, source: 'Zeon', printedCost: 5, abilities: [{ id: 'amphibious', points: 1 }] };
  const copied = (weapon) => copiedAsDesign({ ...imported, weapons: [weapon] }, 'custom-2', catalogue.weapons).units[0];

  it('is priced by the guide, and takes from the tables a weapon that matches them', () => {
    const { sheet, problems, needs } = tried(copied(rifle));
    expect(sheet).toMatchObject({ points: 210, weapons: [rifle], profile: { id: 'custom-2', custom: 'designed' } });
    expect([problems, needs]).toEqual([[], []]);
  });

  it('option.edit-weapons: needs the table’s agreement for a weapon that does not', () => {
    expect(tried(copied({ ...rifle, damage: 9 })).needs).toEqual(['editWeapons']);
  });
});
