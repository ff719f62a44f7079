import type { Command } from 'commander';
import { jsonOption, print, type OutputOptions } from './output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('read a file as Sortie would, and say what is wrong with it; for a match, check every die')
    .argument(
      '<file>',
      'a match, map, scenario, army, units or hangar; an army as text; a BattleScribe file; or a model',
    )
    .option(
      '--with <file>',
      'a file that it needs, such as a catalogue’s game system; give it once for each',
      (file, files: string[] = []) => [...files, file],
    )
    .addOption(jsonOption())
    .action(async (file: string, options: OutputOptions & { with?: string[] }) => {
      const { checkReport } = await import('./reports/check');
      const report = await checkReport(file, options.with ?? []);
      print(report, options);
      if (!report.json.ok) process.exitCode = 1;
    });
}
