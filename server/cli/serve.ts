import type { Command } from 'commander';
import { serveOptions } from './settings';

export function addServe(program: Command): void {
  const command = program
    .command('serve', { isDefault: true })
    .description('serve the pages, the API and the sockets on one port');
  for (const option of serveOptions()) command.addOption(option);
  command
    .option('--json', 'print the address as JSON once it is serving')
    .action(async (settings) => (await import('./serving')).serve(settings));
}
