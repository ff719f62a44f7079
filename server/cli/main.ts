import { Command, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { addBackupAndRestore } from './backup';
import { addCheck } from './check';
import { InputError } from './input-error';
import { addList } from './list';
import { addOdds } from './odds';
import { addServe } from './serve';
import { addSight } from './sight';
import { addSimulate } from './simulate';

const EXIT = { success: 0, unusableInput: 1, wrongCall: 2 };

function explain(error: unknown): number {
  // Commander has printed its own message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.wrongCall;
  const cause = error instanceof Error ? error.message : String(error);
  console.error(error instanceof InputError ? cause : `Sortie could not go on: ${cause}`);
  return EXIT.unusableInput;
}

// Commands copy these settings as they are added, and import what they need only when they run.
const program = new Command('sortie').description(description).version(version).exitOverride();
for (const add of [addServe, addList, addSimulate, addOdds, addSight, addCheck, addBackupAndRestore]) add(program);

// Left alone, a mistyped command would be handed to the default one, which complains only of an extra argument.
program.hook('preSubcommand', () => {
  const [word = '-'] = program.args;
  const known = program.commands.map((command) => command.name());
  if (word.startsWith('-') || known.includes(word)) return;
  program.error(`There is no command called "${word}". There are: ${known.join(', ')}.`);
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explain(error);
}
