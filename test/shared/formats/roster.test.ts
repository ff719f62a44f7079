import { describe, expect, it } from 'vitest';
import { musterArmy } from '#shared/skirmish/armies/roster';
import { catalogue } from '../../../server/content';
import { figures, gun, imported, pick, roster, row, skill, tag } from '../../support/battlescribe';

const heron = (number, ...picks) => pick('Heron', number, 100 * number, figures('Heron'), ...picks);
const quill = (number) => pick('Quill', number, 25 * number, gun('Quill'));

function read(total, ...picks) {
  const [{ files, problems, warnings }] = imported(roster(total, picks));
  const [army] = files;
  return { army, problems, report: warnings.join('\n'), points: army && musterArmy(army, catalogue).points };
}

describe('a BattleScribe roster', () => {
  it('becomes an army with its picks, counts and pilots, at its own total', () => {
    const ace = heron(
      1,
      pick('Commander', 1, 10),
      pick('Cracker', 2, 10, skill('Cracker')),
      pick('Rank 5', 1, 150, pick('Stoic', 1, 0), pick('Heavy Plating', 1, 0)),
    );
    const shielded = heron(1, pick('Light Shield', 1, 20, row('Shield', 'Light Shield', {})));
    const { army, problems, points, report } = read(
      890,
      heron(4, quill(4)),
      shielded,
      ace.replace('number=', 'customName="Old Grey" number='),
    );

    expect([points, problems]).toEqual([890, []]);
    expect(report).not.toContain('own total');
    expect(army).toMatchObject({ name: 'Night patrol', faction: 'zeon', limit: 2000 });
    expect(army.units.slice(3)).toMatchObject([
      { weapons: ['quill'] },
      { profile: army.units[0].profile, weapons: [], shield: 'light' },
      {
        name: 'Old Grey',
        commander: true,
        abilities: ['cracker'],
        pilot: { rank: 5, traits: ['stoic'], mods: ['heavy-plating'] },
      },
    ]);
  });

  it('says where its total and ours differ, and what it left out', () => {
    expect(read(130, heron(1), pick('Banner', 1, 30)).report).toMatch(
      /own total is 130 points. Here it costs 100[^]*Banner/,
    );
  });

  it('makes a group of each platoon', () => {
    const troops = row('Infantry', 'Troops', { Movement: '1"', Integrity: '1 per Squad', Armor: '1/6+' });
    const { army, points, problems } = read(
      200,
      pick('Wrens', 2, 200, troops, pick('Command Squad', 2, 0, skill('Platoon Leader')), pick('Rifle Squads', 4, 0)),
    );

    expect([points, problems]).toEqual([200, []]);
    expect(army.units.map(({ group }) => group)).toEqual([...Array(3).fill('Wrens'), ...Array(3).fill('Wrens (2)')]);
  });

  it('puts funnels aboard their launcher', () => {
    const launcher = pick(
      'Launcher',
      1,
      20,
      row('Funnel Launcher Stats', 'Launcher', { Capacity: 4, Range: 36, Control: 2 }),
    );
    const { army, points } = read(
      240,
      pick('Heron Bits', 2, 120, figures('Heron Bits'), tag('category', { name: 'Funnels' })),
      heron(1, launcher),
    );

    expect([points, army.units]).toMatchObject([240, [{ swarms: 2 }]]);
  });

  it('is refused past the limit of units', () => {
    expect(read(0, heron(1e9))).toMatchObject({ army: undefined, problems: [expect.stringContaining('60 units')] });
  });

  it('is refused if it is for another game', () => {
    expect(imported(roster(0, [], 'Tin Soldiers'))).toMatchObject([
      { files: [], problems: [expect.stringContaining('Tin Soldiers')] },
    ]);
  });
});
