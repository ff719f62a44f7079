import type { Command } from 'commander';
import { jsonOption, print, type OutputOptions } from './output';
import { placeOptions, type PlaceSettings } from './settings';

const COMMANDS = [
  {
    name: 'backup',
    about: 'copy all games, hangars and uploads into one file, while the server runs or not',
    file: 'the file to write; it must not exist yet',
  },
  {
    name: 'restore',
    about: 'fill an empty folder or PostgreSQL database from a backup',
    file: 'a file that "sortie backup" wrote',
  },
] as const;

export function addBackupAndRestore(program: Command): void {
  for (const { name, about, file } of COMMANDS) {
    const command = program.command(name).description(about).argument('<file>', file);
    for (const option of [...placeOptions(), jsonOption()]) command.addOption(option);
    command.action(async (path: string, options: PlaceSettings & OutputOptions) => {
      print(await (await import('./reports/backup'))[name](path, options), options);
    });
  }
}
