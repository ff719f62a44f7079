import { InvalidArgumentError, Option, type Command } from 'commander';
import { GAME_IDS } from '#shared/protocol/games';
import { oneMore, wholeNumber } from './arguments';
import type { ContestOptions } from './contests/options';
import { jsonOption, print, type OutputOptions } from './output';

const MOST_GAMES = 10_000;

export interface SimulateOptions extends ContestOptions {
  game: string;
  bots?: string[];
  games: number;
  seed: string;
  save?: string;
}

const namesLike =
  (example: string) =>
  (text: string): string[] => {
    const names = text.split(',').map((name) => name.trim());
    if (names.includes('')) throw new InvalidArgumentError(`Give names with commas between, such as ${example}.`);
    return names;
  };

function twoArmies(text: string): string[] {
  const example = 'federation-starter,zeon-starter';
  const names = namesLike(example)(text);
  if (names.length !== 2) throw new InvalidArgumentError(`Give two armies, such as ${example}.`);
  return names;
}

function folder(text: string): string {
  if (text === '') throw new InvalidArgumentError('It cannot be empty.');
  return text;
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('have bots play whole games through the real rules, changing sides from game to game')
    .addOption(new Option('--game <game>', 'what is played').choices(GAME_IDS).default('skirmish'))
    .option(
      '--scenario <name|file>',
      'one from "sortie list scenarios" or "sortie list campaigns", or a file of up to 1 MB (default: perevalka, or australia)',
    )
    .option(
      '--armies <a,b>',
      'skirmish: two from "sortie list armies", or files, which take the place of the scenario’s and change sides',
      twoArmies,
    )
    .option(
      '--decks <a,b>',
      'card games: two from "sortie list decks", or files; one plays itself (default: two stock decks)',
      namesLike('tidewatch,ash-caravan'),
    )
    .option(
      '--with <file>',
      'a card list that a deck needs, or units that an army needs; give it once for each',
      oneMore,
    )
    .option(
      '--bots <a,b>',
      'random or greedy, and in skirmish novice or tactical, for each side or team; the list repeats (default: greedy,random, or greedy with --armies)',
      namesLike('greedy,random'),
    )
    .option('--games <n>', `how many, from 1 to ${MOST_GAMES}`, wholeNumber(1, MOST_GAMES), 1)
    .option('--seed <text>', 'any text; the same seed gives the same result', 'sortie')
    .option('--save <dir>', 'write a match file for each game into this folder', folder)
    .addOption(jsonOption())
    .action(async (options: SimulateOptions & OutputOptions) => {
      const { simulationReport } = await import('./reports/simulate');
      print(await simulationReport(options), options);
    });
}
