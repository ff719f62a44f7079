import { InputError } from '../input-error';

/** The flags of `sortie simulate` that say what is played. Each game reads its own. */
export interface ContestOptions {
  scenario?: string;
  armies?: string[];
  decks?: string[];
  with?: string[];
}

export function refuseFlags(options: ContestOptions, flags: (keyof ContestOptions)[], game: string): void {
  const given = flags.find((flag) => options[flag] !== undefined);
  if (given) throw new InputError(`--${given} does not apply to ${game}. Leave it out, or change --game.`);
}
