import { describe, expect, it } from 'vitest';
import { armySchema, MOST_UNITS } from '#shared/formats/army';
import { foundGroup, joinGroup, makeLeader, renameGroup } from '#shared/skirmish/armies/editing/grouping';
import { blocksOf, moveUnit } from '#shared/skirmish/armies/editing/order';
import { priceOfChoice } from '#shared/skirmish/armies/editing/pricing';
import { surveyArmy } from '#shared/skirmish/armies/editing/survey';
import {
  addUnit,
  bareUnit,
  changeUnit,
  duplicateUnit,
  removeUnit,
  swapPilots,
} from '#shared/skirmish/armies/editing/units';
import { toggleWeapon, usualLoad, weaponsOffered } from '#shared/skirmish/armies/editing/usual-load';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';
import { army } from '../../support/scenario';

const unit = (profile, more = {}) => ({ ...bareUnit(profile), ...more });
const federation = (...units) => armySchema.parse(army('federation', units));
const loadOf = (id) => usualLoad(catalogue.profiles.get(id), catalogue);
const namesIn = ({ units }) => units.map(({ name }) => name).join('');
const amuro = catalogue.aces.get('amuro').pilot;

describe('the usual load', () => {
  it('is what is built in, a gun and a melee weapon', () => {
    expect(loadOf('gundam').weapons).toEqual(['vulcan', 'beam-rifle', 'beam-saber']);
  });

  it('is legal for every stock profile, and arms it', () => {
    for (const { id, faction, type } of catalogue.profiles.values()) {
      if (type === 'swarm') continue;
      const load = loadOf(id);
      expect(accepted(musterArmy(armySchema.parse(army(faction, [load], 5000)), catalogue)).problems, id).toEqual([]);
      expect(load.weapons, id).not.toEqual([]);
    }
  });

  it('keeps the profile’s order as weapons are ticked', () => {
    const offered = weaponsOffered(catalogue.profiles.get('gundam'), catalogue);
    const armed = unit('gundam', { weapons: ['beam-saber'] });
    expect(toggleWeapon(armed, offered, 'vulcan')).toEqual(['vulcan', 'beam-saber']);
    expect(toggleWeapon(armed, offered, 'beam-saber')).toEqual([]);
  });

  it('prices a choice by the difference that it makes, and gives no price to one that is not offered', () => {
    const price = (id, on) => priceOfChoice(unit(id), catalogue, on, {});
    expect(price('type-61', { leader: true })).toBe(10);
    expect(price('type-61', { sd: true })).toBeUndefined();
  });
});

describe('the list', () => {
  const mixed = () =>
    federation(...[['a'], ['b', 'G'], ['c'], ['d', 'G']].map(([name, group]) => unit('type-61', { name, group })));

  it('copies a unit’s load and group, but not its name, posts or named pilot', () => {
    const load = { weapons: ['vulcan'], group: 'G' };
    const first = unit('type-61', { ...load, name: 'a', leader: true, commander: true, pilot: amuro });
    const { units } = duplicateUnit(federation(first, unit('gm')), 0);
    expect(units).toStrictEqual([first, unit('type-61', load), unit('gm')]);
  });

  it('takes no more units than a file may hold', () => {
    const full = federation(...Array.from({ length: MOST_UNITS }, () => unit('gm')));
    expect(addUnit(full, unit('gm')).units).toHaveLength(MOST_UNITS);
    expect(duplicateUnit(full, 0).units).toHaveLength(MOST_UNITS);
  });

  it('removes one unit, and forgets a field that is cleared', () => {
    expect(namesIn(removeUnit(mixed(), 1))).toBe('acd');
    expect(changeUnit(mixed(), 0, { name: undefined }).units[0]).not.toHaveProperty('name');
  });

  it('shows a group together', () => {
    expect(blocksOf(mixed()).map(({ places }) => places)).toEqual([[0], [1, 3], [2]]);
  });

  it('moves a unit within its group, over a group, or with its group', () => {
    expect(namesIn(moveUnit(mixed(), 1, 1))).toBe('adbc');
    expect(namesIn(moveUnit(mixed(), 0, 1))).toBe('bdac');
    expect(namesIn(moveUnit(mixed(), 3, 1))).toBe('acbd');
    expect([moveUnit(mixed(), 0, -1), moveUnit(mixed(), 2, 1)]).toEqual([undefined, undefined]);
  });

  it('character.transfer: a Character changes unit with every pick', () => {
    const { units } = swapPilots(federation(unit('gundam', { pilot: amuro }), unit('gundam-ground')), 0, 1);
    expect(units).toEqual([unit('gundam'), unit('gundam-ground', { pilot: amuro })]);
  });
});

describe('groups', () => {
  const found = (list, place) => foundGroup(list, place, surveyArmy(list, catalogue).lines[place].sheet);
  const posts = ({ units }) => units.map(({ group, leader }) => `${group}${leader ? ' leader' : ''}`);
  const tanks = () => joinGroup(found(federation(unit('type-61'), unit('type-61')), 0), 1, 'Squadron 1');

  it('founds a legal squadron, and a legal platoon', () => {
    const platoon = found(federation(unit('federation-command-squad')), 0);
    expect([posts(tanks()), posts(platoon)]).toEqual([['Squadron 1 leader', 'Squadron 1'], ['Platoon 1']]);
    expect([tanks(), platoon].flatMap((list) => surveyArmy(list, catalogue).problems)).toEqual([]);
  });

  it('hands the lead over within one group only', () => {
    const two = found(addUnit(tanks(), unit('type-61')), 2);
    expect(posts(makeLeader(two, 1))).toEqual(['Squadron 1', 'Squadron 1 leader', 'Squadron 2 leader']);
  });

  it('renames a group for all its members', () => {
    expect(posts(renameGroup(tanks(), 'Squadron 1', 'Rats'))).toEqual(['Rats leader', 'Rats']);
  });

  it('lays the problem on a group whose leader leaves', () => {
    const { blocks } = surveyArmy(joinGroup(tanks(), 0, undefined), catalogue);
    expect(blocks.map(({ problems }) => problems)).toEqual([[], [expect.stringContaining('exactly one leader')]]);
  });
});

describe('the survey', () => {
  it('agrees with the muster, and bills swarms to their launcher', () => {
    const list = armySchema.parse(army('axis', [loadOf('gaza-c'), loadOf('qubeley')], 500));
    const [survey, roster] = [surveyArmy(list, catalogue), accepted(musterArmy(list, catalogue))];
    expect(survey).toMatchObject({ points: roster.points, problems: roster.problems, advice: roster.advice });
    expect(survey.lines[0].points + survey.lines[1].points).toBe(roster.points);
    expect(survey.lines[1].bill.reduce((total, { points }) => total + points, 0)).toBe(survey.lines[1].points);
  });

  it('names each pick that is no longer offered, and mends the unit by dropping only those', () => {
    const stale = unit('gm-ground', {
      weapons: ['vulcan', 'railgun'],
      abilities: ['weapon-pack', 'stealth'],
      without: ['scout'],
      shield: 'heavy',
      commando: true,
      swarms: 2,
      pilot: { rank: 4, traits: ['stoic', 'lucky'] },
    });
    const [line] = surveyArmy(federation(stale), catalogue).lines;

    const lost = ['"railgun"', 'Stealth', 'Scout', 'Heavy shield', 'Commando', '2 swarms', '"lucky"'];
    expect(line.problems).toEqual(lost.map((what) => expect.stringContaining(what)));
    expect(line.mended).toMatchObject({
      weapons: ['vulcan'],
      abilities: ['weapon-pack'],
      pilot: { traits: ['stoic'] },
    });
    expect(accepted(musterArmy(federation(line.mended), catalogue))).toMatchObject({
      problems: [],
      points: line.points,
    });
  });

  it('prices the rest when a profile is gone', () => {
    const { lines, points, problems } = surveyArmy(federation(unit('custom-1'), loadOf('gm')), catalogue);
    expect(problems).toEqual(['The profile "custom-1" no longer exists. Remove the unit.']);
    expect(lines.map(({ name }) => name)).toEqual(['Lost unit', catalogue.profiles.get('gm').name]);
    expect(points).toBe(accepted(musterArmy(federation(loadOf('gm')), catalogue)).points);
  });
});
