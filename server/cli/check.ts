import type { Command } from 'commander';
import { jsonOption, print, type OutputOptions } from './output';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('read a file as Sortie would, and say what is wrong with it; for a match, check every die')
    .argument('<file>', 'a match of up to 64 MB, or a map, scenario or army of up to 1 MB')
    .addOption(jsonOption())
    .action(async (file: string, options: OutputOptions) => {
      const { checkReport } = await import('./reports/check');
      const report = await checkReport(file);
      print(report, options);
      if (!report.json.ok) process.exitCode = 1;
    });
}
