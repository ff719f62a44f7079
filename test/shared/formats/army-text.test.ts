import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { armySchema } from '#shared/formats/army';
import { writeArmyText } from '#shared/formats/army-text';
import { readArmyText } from '#shared/formats/text-list/read';
import { abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { FACTIONS } from '#shared/skirmish/armies/factions';
import { mayLeaveOff } from '#shared/skirmish/armies/gains';
import { contentFor } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../../server/content';
import { entry, gun, imported, importWith, row, skill, system, unit } from '../../support/battlescribe';
import { army } from '../../support/scenario';

const custom = imported(
  system(
    unit(
      'Zaku II',
      entry('Quill, long', 5, gun('Quill')),
      entry('2x None', 5, gun('Dart')),
      entry('Preen (slowly)', 5, skill('Preen')),
    ),
    unit('鷺 x2 (100)', entry('Light Shield', 20, row('Shield', 'Light Shield', {})), entry('🔥', 5, gun('Fire'))),
  ),
)[0].files[0].units;
const content = { ...catalogue, ...contentFor({ profiles: custom }, catalogue) };

const AWKWARD = [
  'Char Aznable',
  'シャア・アズナブル',
  'Łukasz “Lis”',
  '"Red"',
  'a\nb',
  '3x Dom',
  '**Bold**',
  'none',
  'عمرو',
  'a: b, c',
];
const name = fc
  .oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 12 }), fc.string())
  .map((text) => text.trim())
  .filter(Boolean);
const colour = fc.stringMatching(/^#[0-9a-fA-F]{6}$/);
const paint = fc.record({ main: colour, second: colour, trim: colour, glow: colour });
const faction = fc.constantFrom(...FACTIONS.keys(), 'unaligned', 'zeon-remnant');
const between = (min, max) => fc.integer({ min, max });
const some = (ids, minLength = 1) => fc.shuffledSubarray(ids, { minLength, maxLength: Math.min(4, ids.length) });
const rules = (...kinds) => [...abilitiesOfKind(...kinds).keys()];
const yes = fc.constant(true);

const pilot = fc.record(
  {
    name,
    rank: between(1, 10),
    service: fc.constantFrom('ground', 'space'),
    title: name,
    faction,
    traits: some(rules('trait'), 0),
    mods: some(rules('mod')),
    heroics: some(rules('heroic', 'heroic-mod')),
    exp: between(0, 9999),
    health: between(-4, 7),
    mind: between(-4, 7),
  },
  { requiredKeys: ['traits'] },
);

const line = fc.constantFrom(...catalogue.profiles.values(), ...custom, ...custom, ...custom).chain((profile) => {
  const idsOf = (listed) => listed.map(({ id }) => id);
  const optional = idsOf([...profile.abilities, ...(profile.manual ?? [])].filter((each) => each.optional));
  const spare = idsOf(profile.abilities.filter(mayLeaveOff));
  return fc.record(
    {
      profile: fc.constant(profile.id),
      weapons: some(weaponIdsOf(profile), 0),
      commander: fc.boolean(),
      pilot,
      name,
      paint,
      group: name,
      leader: yes,
      ...(optional.length > 0 && { abilities: some(optional) }),
      ...(spare.length > 0 && { without: some(spare) }),
      ...(profile.shieldChoices && { shield: fc.constant('light') }),
      ...(profile.launcher && { swarms: between(0, profile.launcher.capacity) }),
      ...(profile.type === 'suit' && { sd: yes }),
      ...(profile.type === 'infantry' && { commando: yes }),
    },
    { requiredKeys: ['profile', 'weapons', 'commander', 'pilot'] },
  );
});

const anyArmy = fc
  .record(
    { name, faction, limit: between(1, 100_000), paint, units: fc.array(line, { maxLength: 5 }) },
    { requiredKeys: ['name', 'faction', 'limit', 'units'] },
  )
  .map(({ units, ...rest }) => {
    const profiles = [...new Set(units.flatMap(({ profile }) => custom.filter(({ id }) => id === profile)))];
    return armySchema.parse({
      ...army('zeon', [...units, ...units.slice(-1)]),
      ...rest,
      ...(profiles.length > 0 && { profiles }),
    });
  });

describe('a written list', () => {
  it('reads well', () => {
    const dom = { profile: 'dom', weapons: [] };
    const char = {
      profile: 'zaku-ii',
      weapons: ['heat-hawk'],
      commander: true,
      pilot: { name: 'Ada', rank: 2, traits: ['stoic'] },
    };

    expect(writeArmyText(armySchema.parse(army('zeon', [dom, dom, char])), catalogue)).toMatch(
      /^Army: Zeon\nFaction: Zeon\nPoints: \d+ of 2000\n\n2x Dom \[\d+ pts\]\n- Weapons: none\n\n1x Zaku II \[\d+ pts\]\n- Role: Commander\n- Weapons: Heat hawk\n- Pilot: Ada\n- Rank: 2 \(Private 1st Class\)\n- Traits: Stoic\n$/,
    );
  });

  it('is read back whole', () => {
    fc.assert(
      fc.property(anyArmy, (original) => {
        expect(readArmyText(writeArmyText(original, content), content)).toEqual({
          kind: 'army',
          files: [original],
          problems: [],
          warnings: [],
        });
      }),
      { numRuns: 40 },
    );
  });

  it('tells a stock unit from a custom one of its name and the army’s faction', () => {
    const original = armySchema.parse(army('unaligned', [{ profile: 'zaku-ii', weapons: [] }]));

    expect(readArmyText(writeArmyText(original, content), content).files).toEqual([original]);
  });

  it('is read back whole for each stock army', () => {
    const armies = [...catalogue.armies.values()];

    expect(imported(...armies.map((each) => writeArmyText(each, catalogue))).flatMap(({ files }) => files)).toEqual(
      armies,
    );
  });

  it('never gives a stock unit in place of a custom one that is missing', () => {
    const text = writeArmyText(
      { ...armySchema.parse(army('zeon', [{ profile: custom[0].id, weapons: [] }])), profiles: custom },
      catalogue,
    );

    expect(imported(text)[0].problems).toEqual([expect.stringMatching(/^Line 5: “Zaku II” is a custom unit/)]);
    expect(importWith(content, text)[0].files[0].profiles).toEqual([custom[0]]);
  });
});

describe('a typed list', () => {
  it.each([
    '3x Zaku II: Heat hawk',
    '3 zaku ii with HEAT HAWK',
    'Zaku II x3 (Heat hawk)',
    '• 3× Zaku II [390 pts]\n  ◦ Heat Hawk [30]',
    '1. **3 x Zaku II** – 390 points\n   **Weapons:** heat-hawk',
    '\ufeff```\r\n- Zaku II (x3)\r\n\tWeapon: “Heat hawk”\r\n```\r\n',
    '[b]3x Zaku II[/b] (390)\n+ 1x hawk',
    '2x Zaku II, Heat hawk\n\n----\nZaku II - Heat hawk',
  ])('understands %j', (text) => {
    const [{ files, problems }] = imported(text);

    expect(problems).toEqual([]);
    expect(files[0]).toMatchObject({
      faction: 'zeon',
      units: Array(3).fill({ profile: 'zaku-ii', weapons: ['heat-hawk'] }),
    });
  });

  it('takes a title, and says what it assumed', () => {
    const [{ files, warnings }] = imported(
      '# Red Raiders (1,500 pts)\nMobile suits:\nZaku II\nPilot: char aznable\nTotal: 5',
    );

    expect(files[0]).toMatchObject({
      name: 'Red Raiders',
      limit: 1500,
      units: [{ pilot: { name: 'Char Aznable', rank: 9 } }],
    });
    expect(files[0].units[0].weapons).not.toEqual([]);
    expect(warnings.join('\n')).toMatch(
      /army’s name[^]*Line 2.*heading[^]*ready-made ace[^]*no weapons[^]*no faction[^]*own total is 5/,
    );
  });

  it.each([
    [
      'Faction: Zeon\n\n2x Zakku II\n- Weapons: Heat hawk',
      'Line 3: there is no unit called “Zakku II”. The nearest is “Zaku II”.',
    ],
    ['Dom\n- Pilto: Ortega', 'Line 2: there is no heading called “Pilto”. The nearest is “Pilot”.'],
    ['Zakku II\nDom', 'Line 1: there is no unit called “Zakku II”. The nearest is “Zaku II”.'],
    [
      'Zaku II\n- Heat hwak',
      'Line 2: there is no weapon or option for this unit called “Heat hwak”. The nearest is “Heat hawk”.',
    ],
    ['Zaku II\nTraits: Stoik', 'Line 2: there is no trait called “Stoik”. The nearest is “Stoic”.'],
    ['Faction: Zoen\nDom', 'Line 1: there is no faction called “Zoen”. The nearest is “Zeon”.'],
    ['Dom\nRank: 11', expect.stringMatching(/^Line 1: pilot.rank/)],
    ['9999x Dom', expect.stringContaining('limit of 60 units')],
    ['Dear diary,\nnothing happened.', expect.stringContaining('or an army list')],
  ])('refuses %j', (text, problem) => {
    expect(imported(text)).toMatchObject([{ files: [], problems: [problem] }]);
  });
});
