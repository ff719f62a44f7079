import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import depot from '../../../maps/scenarios/supply-depot.json';
import patrol from '../../../models/armies/federation-patrol.json';
import caravan from '../../../models/decks/ash-caravan.json';
import { expectFailure, jsonOf, scratchFolder, sortie } from './sortie';

const folder = scratchFolder();

describe('sortie simulate', () => {
  it('counts wins in the order of the bots, which change sides', async () => {
    const { stdout, stderr } = await sortie('simulate --scenario supply-depot --bots random,greedy --games 2 --json');
    expect(JSON.parse(stdout)).toEqual({
      games: 2,
      finished: 2,
      wins: [0, 2],
      winsBySide: [1, 1],
      winRates: [
        { rate: 0, margin: 0.3288, low: 0, high: 0.6576 },
        { rate: 1, margin: 0.3288, low: 0.3424, high: 1 },
      ],
      winRatesBySide: Array(2).fill({ rate: 0.5, margin: 0.4055, low: 0.0945, high: 0.9055 }),
      draws: 0,
      stalemates: 0,
      decisions: expect.any(Number),
      refused: 0,
      slowestDecisionMs: expect.any(Number),
    });
    expect(stderr).toMatch(/Game 1 of 2: won by greedy \(Zeon.*Game 2 of 2: won by greedy \(Federation/s);
  });

  it('deals a bot to each team, and counts wins by team', async () => {
    const corners = [
      [0, 0],
      [0, 38],
      [28, 0],
      [28, 38],
    ];
    const army = { ...patrol, units: patrol.units.slice(1, 2) };
    const sides = corners.map(([x, z], seat) => ({
      army,
      zone: [
        [x, z],
        [x + 20, z + 10],
      ],
      team: seat < 2 ? 1 : 2,
    }));
    const file = folder.save('teams.json', { ...depot, sides });

    const { stdout, stderr } = await sortie('simulate --bots greedy,random --games 2 --scenario', file);

    const winners = [...stderr.matchAll(/won by (\w+) \(.* ([13])\) and \1 \(.* [24]\)/g)];
    const wins = (winner) => winners.filter((game) => game.includes(winner)).length;
    expect(winners).toHaveLength(2);
    expect(stdout).toMatch(new RegExp(`Won by greedy +${wins('greedy')}\nWon by random +${wins('random')}\n`));
    expect(stdout).toMatch(new RegExp(`Won as .* 1 and .* 2 +${wins('1')}\nWon as .* 3 and .* 4 +${wins('3')}\n`));
    await expectFailure(sortie('simulate --bots greedy,greedy,random --scenario', file), 1, 'has 2 teams');
  });

  it('sets two armies against each other, from a name and a file, and has them change sides', async () => {
    const lone = folder.save('lone.json', { ...patrol, name: 'Lone GM', limit: 500, units: patrol.units.slice(1, 2) });

    const { stdout, stderr } = await sortie(
      'simulate --scenario supply-depot --games 2 --armies',
      `${lone},zeon-raiders`,
    );

    expect(stderr).toMatch(/Game 2 of 2: won by greedy \(Zeon/);
    expect(stdout).toMatch(/Won as side 1 +1\nWon as side 2 +1\nWon with Lone GM +0\nWon with Zeon.* 2\n/);
    expect(stdout).toMatch(/Lone GM +0% ± 33 \(0% to 66%\)\nZeon.* 100% ± 33 \(34% to 100%\)\nToo few games/);
  });

  it('gives the same result for the same seed, from a name or a file', async () => {
    const play = async (scenario, seed) => ({
      ...(await jsonOf('simulate --bots random --scenario', scenario, '--seed', seed)),
      slowestDecisionMs: 0,
    });
    const first = await play('supply-depot', 'any text');
    expect(await play(folder.save('depot.json', depot), 'any text')).toEqual(first);
    expect(await play('supply-depot', 'other text')).not.toEqual(first);
  });

  it('plays M.S. War with a stock deck and a typed one, and saves matches that check out', async () => {
    const typed = caravan.lines.map(({ card, count }) => `${count} ${card}`).join('\n');
    const [deck, saved] = [folder.save('raiders.txt', typed), join(folder.path, 'duels')];

    const tally = await jsonOf('simulate --game ms-war --games 2 --decks', `tidewatch,${deck}`, '--save', saved);

    expect(tally).toMatchObject({ games: 2, finished: 2, wins: [2, 0], winsBySide: [1, 1], refused: 0 });
    const [first, second] = readdirSync(saved);
    expect(second).toMatch(/^game-2-/);
    expect(await jsonOf('check', join(saved, first))).toMatchObject({ kind: 'match', ok: true, diceVerified: true });
  });

  it('plays Gundam War with its usual decks, and saves a match that checks out', async () => {
    const saved = join(folder.path, 'wars');

    const tally = await jsonOf('simulate --game gundam-war --save', saved);

    expect(tally).toMatchObject({ games: 1, finished: 1, wins: [1, 0], refused: 0 });
    const checked = await jsonOf('check', join(saved, readdirSync(saved)[0]));
    expect(checked).toMatchObject({ kind: 'match', ok: true, decisions: tally.decisions, diceVerified: true });
  });

  it('plays a campaign to a victory, battles included, and saves a match that checks out', async () => {
    const saved = join(folder.path, 'campaigns');

    const tally = await jsonOf('simulate --game campaign --save', saved);

    expect(tally).toMatchObject({ games: 1, finished: 1, wins: [1, 0], stalemates: 0, refused: 0 });
    const checked = await jsonOf('check', join(saved, readdirSync(saved)[0]));
    expect(checked).toMatchObject({ kind: 'match', ok: true, diceVerified: true });
    expect(tally.decisions).toBeGreaterThan(checked.decisions);
  });

  it.each([
    ['--game gundam-war --decks tidewatch', 1, 'Add --game ms-war'],
    ['--game campaign --scenario atlantis', 1, 'called "atlantis"'],
    ['--game ms-war --decks tidewatch,armada', 1, 'no file or deck called "armada"'],
    ['--game ms-war --scenario perevalka', 1, '--scenario does not apply to ms-war'],
    ['--decks tidewatch', 1, '--decks does not apply to skirmish'],
    ['--armies zeon-raiders', 2, 'Give two armies'],
    ['--armies zeon-raiders,horde', 1, 'no file or army called "horde"'],
    ['--armies zeon-raiders,zeon-scouts --scenario battle-royale', 1, 'need a scenario with 2 sides'],
    ['--game chess', 2, 'chess'],
    ['--bots greedy,clever', 1, 'no bot called "clever"'],
    ['--bots greedy,greedy,greedy', 1, 'the scenario has 2 sides'],
    ['--scenario atlantis', 1, 'no file or scenario called "atlantis"'],
    ['--games 0', 2, 'from 1 to 10000'],
    ['--games 1e9', 2, 'from 1 to 10000'],
  ])('refuses %s', (flags, code, cause) => expectFailure(sortie(`simulate ${flags}`), code, cause));

  it('refuses a scenario that breaks a rule', () => {
    const file = folder.save('lost.json', { ...depot, objective: [200, 200] });
    return expectFailure(sortie('simulate --scenario', file), 1, 'off the table');
  });
});
