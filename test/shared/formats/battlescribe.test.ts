import { deflateRawSync } from 'node:zlib';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { contentFor, musterArmy } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../../server/content';
import { accepted } from '../../support/battle';
import {
  category,
  entry,
  faction,
  figures,
  group,
  gun,
  imported,
  importWith,
  limit,
  link,
  modifier,
  row,
  rowLink,
  skill,
  system,
  tag,
  unit,
} from '../../support/battlescribe';
import { army } from '../../support/scenario';

function read(...shared) {
  const [{ files, problems, warnings }] = imported(system(...shared));
  return { units: files[0]?.units, first: files[0]?.units[0], problems, report: warnings.join('\n') };
}

function fielded(profiles, line = {}) {
  const [{ id, faction: side }] = profiles;
  const units = [{ profile: id, weapons: [], commander: false, pilot: { traits: [] }, ...line }];
  return accepted(musterArmy({ ...army(side, units), profiles }, catalogue));
}

const armed = (name, points, cells = {}) => entry(name, points, gun(name, cells));
const skilled = (name, points, ...more) => entry(name, points, skill(name), ...more);

describe('a unit’s figures, as they were typed', () => {
  it.each([
    [['5"/10"', 5, '2/4+'], { move: 5, boost: 10, integrity: 5, armour: { dice: 2, on: 4 } }],
    [['6” / -"', 3, '0 / 6+'], { move: 6, boost: null, armour: { dice: 0, on: 6 } }],
    [['3" / 6" [Flank]'], { move: 3, boost: null, flank: 6 }],
    [['-'], { move: 0, boost: null }],
    [
      ['4/8', '1(H) / 7(B) / 2(A) / 3(L)'],
      { type: 'mobile-armour', integrity: 7, locations: { leg: { integrity: 3 } } },
    ],
    [['4/8', '- Head: 2\n- Torso: 9\n- Arms: 4\n- Legs: 3'], { integrity: 9, locations: { arm: { integrity: 4 } } }],
  ])('reads %j', (typed, expected) => {
    const { units } = read(entry('Heron', 100, figures('Heron', ...typed)));

    expect(units[0]).toMatchObject(expected);
    expect(fielded(units).problems).toEqual([]);
  });

  it('leaves out a unit that it cannot read, and says why', () => {
    const { units, report } = read(
      unit('Heron'),
      entry('Egret', 9, figures('Egret', '4/8', 'lots')),
      entry('Ibis', 9, figures('Ibis', '4/8', 99)),
    );

    expect(units.map(({ name }) => name)).toEqual(['Heron']);
    expect(report).toMatch(/Egret \(its Integrity is “lots”\); Ibis \(integrity/);
  });

  it('keeps the file’s cost, with no discount on top', () => {
    expect(fielded(read(entry('Gnat', 35, figures('Gnat', '3/6', 1))).units).points).toBe(35);
  });

  it('tells apart two units of one name', () => {
    const { units } = read(unit('Heron'), unit('Heron').replace('id="Heron"', 'id="other"'));

    expect(units.map(({ name }) => name)).toEqual(['Heron', 'Heron (2)']);
    expect(units[0].id).not.toBe(units[1].id);
  });
});

describe('weapons', () => {
  it.each([
    [
      { Class: 'Med Calibre', Shots: '1D6 Shots', Crit: 'None' },
      { class: 'medium-calibre', dice: 'D6', critical: null },
    ],
    [
      { Class: 'High Cal', Crit: '/', Reload: 'Fast' },
      { class: 'high-calibre', critical: null, tags: ['reload-quick'] },
    ],
    [
      { Reload: '<RS> <P>', Equip: 'M' },
      { tags: ['reload-slow', 'penetration'], mount: 'mounted' },
    ],
    [
      { Tags: '<Sp> <F!> <RQ>', Reload: 'Slow' },
      { tags: ['spray', 'fire', 'reload-quick'], range: [6, 24] },
    ],
  ])('reads %j', (cells, expected) => {
    expect(read(unit('Heron', armed('Quill', 25, cells))).first.weapons).toMatchObject([{ points: 25, ...expected }]);
  });

  it('reads a blade, and mounts a C/M weapon by its group', () => {
    const blade = row('Close Combat Weapons', 'Beam Beak', {
      Equip: 'C',
      Tags: '<P>',
      Dex: '-1',
      Attack: 2,
      Acc: '3+',
      Crit: '5+',
      Dam: 4,
    });
    const either = (name) => armed(name, 5, { Equip: 'C / M' });
    const { first } = read(
      unit(
        'Heron',
        entry('Beam Beak', 50, blade),
        group('Carried Weapons', either('A')),
        group('Mounted Weapons', either('B')),
      ),
    );

    expect(first.weapons).toMatchObject([
      { kind: 'melee', class: 'beam', dexterity: -1, dice: 2, look: 'saber' },
      { mount: 'carried' },
      { mount: 'mounted' },
    ]);
  });

  it('keeps one that it cannot read as text, and reports an unknown tag', () => {
    const { first, report } = read(unit('Heron', armed('Quill', 25, { Dam: 'C' }), armed('Dart', 5, { Tags: '<ZZ>' })));

    expect(first.manual).toMatchObject([{ name: 'Quill', points: 25, text: expect.stringContaining('Dam C') }]);
    expect(report).toMatch(/could not be read: Quill \[Heron\][^]*<ZZ>/);
  });
});

describe('abilities and shields', () => {
  it('r.loose-names: enforces what it knows at the file’s cost, and keeps the rest as text', () => {
    const { units, first, report } = read(
      unit(
        'Heron',
        armed('Long Quill', 20),
        skilled('Hunter (Long Quills)', 15),
        skilled('Magnetic Coating', 30),
        skilled('Preen', 7),
        entry('Medium Shield', 35, row('Shield', 'Medium Shield', {})),
      ),
    );
    const roster = fielded(units, {
      weapons: ['long-quill'],
      shield: 'medium',
      abilities: ['blitzkrieg', 'magnetic-coating', 'manual-preen'],
    });

    expect(first.abilities[0]).toEqual({ id: 'blitzkrieg', weapon: 'long-quill', points: 15, optional: true });
    expect(roster).toMatchObject({
      points: 207,
      problems: [],
      sheets: [{ shield: 'medium', manual: [{ text: 'Something happens.' }] }],
    });
    expect(report).toMatch(/referee mode: Preen \[Heron\][^]*Hunter as Blitzkrieg/);
  });

  it.each([
    [skilled('Cracker', 5, limit('max', 3)), { id: 'cracker', level: 3, points: 15 }],
    [skilled('I-Field (Super Heavy)', 45), { id: 'i-field', level: 4, points: 45 }],
    [skilled('Afterburner', 20), { id: 'afterburner', level: 4, points: 20 }],
  ])('finds a level in a count, a size or a price', (option, expected) => {
    expect(read(unit('Heron', option)).first.abilities).toMatchObject([expected]);
  });

  it('designates whichever of its named weapons a unit takes', () => {
    const { units } = read(
      unit(
        'Heron',
        armed('Quill', 1),
        armed('Dart', 1),
        skilled('Sieg Zeon! (Quill)', 10),
        skilled('Sieg Zeon! (Dart)', 10),
      ),
    );
    const { sheets, points } = fielded(units, { weapons: ['dart'], abilities: ['massed-fire'] });

    expect([points, sheets[0].abilities]).toMatchObject([111, [{ id: 'massed-fire', weapon: 'dart' }]]);
  });

  it('does not enforce one whose weapon is missing', () => {
    const { first, report } = read(unit('Heron', skilled('Poor Balance (Quill)', -10)));

    expect([first.abilities, first.manual]).toMatchObject([[], [{ points: -10 }]]);
    expect(report).toContain('Poor Balance (Quill) [Heron]');
  });
});

describe('types of unit', () => {
  const machine = (...options) => read(unit('Heron', category('Non-Mobile Suits'), ...options));

  it.each([
    ['Aircraft', { type: 'aircraft', miniature: { family: 'aircraft' } }],
    ['Spacecraft', { type: 'spacecraft' }],
    ['Wheeled', { type: 'vehicle', flank: 8, miniature: { chassis: 'wheeled' } }],
  ])('knows one with %s', (name, expected) => {
    const { units } = machine(skilled(name, 0));

    expect(units[0]).toMatchObject(expected);
    expect(fielded(units).problems).toEqual([]);
  });

  it('leaves a vehicle one, however large the file makes it', () => {
    const { units, report } = read(
      unit('Heron', category('Non-Mobile Suits')).replace(/(name="Integrity"[^>]*>)\d+/, '$19'),
    );

    expect(units[0]).toMatchObject({ type: 'vehicle', integrity: 9 });
    expect([fielded(units).problems, report]).toEqual([[], expect.stringContaining('Integrity 5 at most')]);
  });

  it('says so when it guesses a drive', () => expect(machine().report).toContain('as a tracked vehicle'));

  it('joins a launcher to its funnels', () => {
    const launcher = entry(
      'Launcher',
      20,
      row('Funnel Launcher Stats', 'Launcher', { Capacity: 2, Range: '36"', Control: 1 }),
    );
    const { units } = read(
      unit('Heron', launcher),
      unit('Heron Bits', category('Funnels'), armed('Beams', 5, { Shots: '1 x Integrity' })),
    );

    expect(fielded(units, { pilot: { rank: 1, traits: [], heroics: ['newtype-1'] } })).toMatchObject({
      problems: [],
      sheets: [{ basePoints: 120 }, { type: 'swarm' }, { type: 'swarm' }],
    });
  });

  it('makes a unit of each squad in a platoon, which share its cost', () => {
    const troops = row('Infantry', 'Troops', {
      Movement: '1"',
      Flank: '2"',
      Integrity: '1 per Squad',
      Armor: '1 / 6+',
    });
    const { units } = read(
      entry(
        'Wren Platoon',
        101,
        troops,
        entry('Command Squad', 0, skill('Platoon Leader')),
        entry('Rifle Squads', 0, limit('min', 3)),
      ),
    );

    expect(units).toMatchObject([
      { type: 'infantry', squad: 'command', printedCost: 26, abilities: [{ id: 'group-leader' }] },
      { name: 'Wren Platoon Rifle Squad', squad: 'rifle', printedCost: 25 },
    ]);
  });
});

describe('links and modifiers', () => {
  const renamed = rowLink('Guns', modifier('set', 'Dam', 3), modifier('append', 'Tags', '<B>'));
  const data = system(
    gun('Guns', { Tags: '<P>' }),
    entry('Quill', 25, renamed),
    unit('Heron', category('Principality of Zeon'), link('Quill')),
    unit('Egret'),
  );
  const zeon = faction('Principality of Zeon', link('Heron'));

  it('follows them between files in any order, and gives a unit the same from either', () => {
    const [[offered, all], [, again]] = [imported(zeon, data), imported(data, zeon)];

    expect(offered.files[0].units).toMatchObject([
      { faction: 'zeon', weapons: [{ name: 'Quill', damage: 3, tags: ['penetration', 'blast'] }] },
    ]);
    expect([again.files[0].units[0], all.files[0].units[0]]).toEqual([
      offered.files[0].units[0],
      offered.files[0].units[0],
    ]);
  });

  it('names the file that a catalogue needs, and gives what it can', () => {
    const [{ files, problems }] = imported(faction('Titans', link('Heron'), unit('Ibis')));

    expect(problems).toEqual([expect.stringMatching(/needs its game system.*test-system/)]);
    expect(files[0].units).toMatchObject([{ name: 'Ibis', faction: 'titans' }]);
  });

  it('makes do with a game system that was imported earlier', () => {
    const [{ files }] = imported(data);
    const [later] = importWith({ ...catalogue, ...contentFor({ profiles: files[0].units }, catalogue) }, zeon);

    expect(later).toMatchObject({ problems: [], files: [{ units: [files[0].units[0]] }] });
  });

  it('settles a condition on the unit’s category, and reports one on other picks', () => {
    const hidden = (name, type, childId) =>
      entry(name, 5, gun(name), modifier('set', 'hidden', true, tag('condition', { type, childId })));
    const { first, report } = read(
      unit(
        'Heron',
        category('Titans'),
        hidden('A', 'instanceOf', 'Titans'),
        hidden('B', 'instanceOf', 'Axis'),
        hidden('C', 'atLeast', 'B'),
      ),
    );

    expect(first.weapons.map(({ name }) => name)).toEqual(['B', 'C']);
    expect(report).toMatch(/not applied: one on C[^]*hides these.*: A \[Heron\]/);
  });

  it('stops at a cycle', () => {
    expect(read(unit('Heron', link('Quill')), entry('Quill', 5, gun('Quill'), link('Heron'))).report).toContain(
      'not followed: Heron',
    );
  });

  it('refuses links that multiply without end', () => {
    const steps = Array.from({ length: 12 }, (_, at) =>
      entry(`s${at}`, 0, ...Array(100).fill(tag('comments')), ...Array(8).fill(link(`s${at + 1}`))),
    );

    expect(read(unit('Heron', link('s0')), ...steps).problems).toEqual([
      expect.stringContaining('expand past the limit'),
    ]);
  });
});

describe('a file', () => {
  const xml = system(unit('Heron'));
  const zipped = zipSync({ 'data.gst': strToU8(xml) });

  function lyingAboutItsSize() {
    const [packed, header] = [deflateRawSync(new Uint8Array(16_000_001)), zipped.slice(0, 30 + 'data.gst'.length)];
    new DataView(header.buffer).setUint32(18, packed.length, true);
    return Buffer.concat([header, packed, zipped.subarray(-22)]);
  }

  it('is read from an archive as it is from XML', () => expect(imported(zipped)).toEqual(imported(xml)));

  it.each([
    ['a cut-off archive', () => zipped.subarray(0, -30), 'cut off'],
    ['cut-off XML', () => xml.slice(0, -40), 'cut off'],
    ['an archive past the limit', lyingAboutItsSize, 'limit of 16 MB'],
    ['an archive of something else', () => zipSync({ 'notes.txt': strToU8('hello') }), 'holds no'],
    ['another game’s', () => tag('gameSystem', { id: 'x', name: 'Tin Soldiers' }), 'different game, Tin Soldiers'],
    ['other XML', () => '<svg/>', 'not BattleScribe’s'],
    ['endless nesting', () => '<a>'.repeat(50_000), 'nested too deeply'],
  ])('is refused if it is %s', (_, file, cause) => {
    expect(imported(file())).toMatchObject([{ files: [], problems: [expect.stringContaining(cause)] }]);
  });
});
