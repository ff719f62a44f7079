import type { Command } from 'commander';
import { oneMore } from './arguments';
import { jsonOption, print, type OutputOptions } from './output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('read a file as Sortie would, and say what is wrong with it; for a match, check every die')
    .argument(
      '<file>',
      'a match, map, campaign map, scenario, army, units, card list, deck or hangar; an army or deck as text; a BattleScribe, LackeyCCG or CSV file; or a model',
    )
    .option(
      '--with <file>',
      'a file that it needs, such as a deck’s card list or a catalogue’s game system; give it once for each',
      oneMore,
    )
    .addOption(jsonOption())
    .action(async (file: string, options: OutputOptions & { with?: string[] }) => {
      const { checkReport } = await import('./reports/check');
      const report = await checkReport(file, options.with ?? []);
      print(report, options);
      if (!report.json.ok) process.exitCode = 1;
    });
}
