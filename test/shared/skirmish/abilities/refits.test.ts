import { expect, it } from 'vitest';
import { gunOf, having } from '../../../support/abilities';
import { at, battle, north, south } from '../../../support/battle';
import { muster, musterWith, piece, suit } from '../../../support/scenario';

/** A Dom has Move 10 and Boost 20. */
const aDom = (differences, terrain = []) =>
  battle({ dom: at(24, 20, north, differences), gm: at(66, 66, north) }, { terrain });

/** What a hit of 6 damage leaves of a Dom, whose Armour dice all fail. */
const shotAt = (differences, armour) =>
  battle({ gm: at(24, 10, north, { weapons: [gunOf({ damage: 4 })] }), dom: at(24, 30, south, differences) })
    .rolling([4], armour)
    .shoot('gm', 'dom', 'gun')
    .unit('dom').integrity;

it('ability.chobham-armour: one more Armour die and 2 Integrity, for 2″ of Move and 4″ of Boost', () => {
  const plated = having('chobham-armour');

  expect(shotAt(plated, [1, 1, 1])).toBe(3);
  expect(() => aDom(plated).move('dom', 24, 28.1)).toThrow('8');
  expect(() => aDom(plated).boost('dom', 24, 36.1)).toThrow('16');
});

it('mod.reinforced-endoskeleton: 2 more Integrity', () => {
  expect(shotAt({ mods: ['reinforced-endoskeleton'] }, [1, 1])).toBe(3);
});

it('mod.optimised-thrusters: 2″ more Move and 4″ more Boost', () => {
  const tuned = { mods: ['optimised-thrusters'] };

  expect(
    [aDom(tuned).move('dom', 24, 32), aDom(tuned).boost('dom', 24, 44)].map((table) => table.unit('dom').pose.z),
  ).toEqual([32, 44]);
  expect(() => aDom(tuned).move('dom', 24, 32.1)).toThrow('12');
});

it('mod.magnetic-coating: turning right round costs nothing', () => {
  expect(
    aDom({ mods: ['magnetic-coating'] })
      .move('dom', 24, 10)
      .unit('dom').pose.z,
  ).toBe(10);
  expect(() => aDom({}).move('dom', 24, 10)).toThrow('6');
});

it('mod.amphibious: it may stop in deep water', () => {
  const lake = [piece('lake', 24, 30, [12, 0.1, 12])];

  expect(
    aDom({ mods: ['amphibious'] }, lake)
      .move('dom', 24, 30)
      .unit('dom').integrity,
  ).toBe(5);
  expect(() => aDom({}, lake).move('dom', 24, 30)).toThrow('meets Lake');
});

const THREE = ['heavy-bazooka', 'low-gun', 'shotgun'];

it('ability.weapon-pack: carries a third weapon, but never beside a Parachute Pack', () => {
  const problemsWith = (...ids) => musterWith('dom', having(...ids).profile, THREE).problems;

  expect([problemsWith().length, problemsWith('weapon-pack').length]).toEqual([1, 0]);
  expect(problemsWith('weapon-pack', 'parachute-pack')[0]).toContain('both Weapon Pack and Parachute Pack');
});

it('mod.weapon-pack: carries a third weapon, for no more than the rank', () => {
  const [packed, plain] = [['weapon-pack'], []].map((mods) =>
    muster('zeon', [suit('dom', THREE, { pilot: { rank: 5, mods } })]),
  );

  expect([packed.problems.length, plain.problems.length, packed.points]).toEqual([0, 1, plain.points]);
});

it('ability.limited-armament: saves 10 points, and allows only one of its two weapons', () => {
  const abilities = [{ id: 'limited-armament', weapons: ['heavy-bazooka', 'low-gun'] }];
  const taking = (...weapons) => musterWith('dom', { abilities }, weapons);

  expect([taking().points, taking('low-gun', 'shotgun').problems]).toEqual([170, []]);
  expect(taking('low-gun', 'heavy-bazooka').problems[0]).toContain('Keep only one of');
});

it('r.death-saves: a Core Block brings a fighter that is worth nothing', () => {
  const { sheets, points } = musterWith('dom', having('core-block').profile);

  expect([points, sheets[1]]).toMatchObject([190, { name: 'Core Fighter', parent: 0, points: 0, faction: 'zeon' }]);
});
