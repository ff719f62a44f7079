import { Argument, type Command } from 'commander';
import { jsonOption, print, type OutputOptions } from './output';

const KINDS = ['scenarios', 'armies', 'maps', 'campaigns', 'weapons', 'decks', 'cards'] as const;

export type ListKind = (typeof KINDS)[number];

export function addList(program: Command): void {
  program
    .command('list')
    .description('list what comes with Sortie')
    .addArgument(new Argument('<kind>', 'what to list').choices(KINDS))
    .addOption(jsonOption())
    .action(async (kind: ListKind, options: OutputOptions) => {
      const { listReport } = await import('./reports/list');
      print(await listReport(kind), options);
    });
}
