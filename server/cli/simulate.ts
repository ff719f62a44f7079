import { InvalidArgumentError, Option, type Command } from 'commander';
import { wholeNumber } from './arguments';
import { jsonOption, print, type OutputOptions } from './output';

const GAMES = ['skirmish', 'ms-war', 'gundam-war', 'campaign'];
const MOST_GAMES = 10_000;

export interface SimulateOptions {
  game: string;
  scenario: string;
  bots: string[];
  games: number;
  seed: string;
  save?: string;
}

function botNames(text: string): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('Give names with commas between, such as greedy,random.');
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
    .addOption(new Option('--game <game>', 'only skirmish can be played so far').choices(GAMES).default('skirmish'))
    .option('--scenario <name|file>', 'one from "sortie list scenarios", or a file of up to 1 MB', 'perevalka')
    .addOption(
      new Option('--bots <a,b>', 'random or greedy, for each side or team; the list repeats')
        .argParser(botNames)
        .default(['greedy', 'random'], 'greedy,random'),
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
