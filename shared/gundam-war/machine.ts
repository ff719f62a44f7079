import { stackMachine } from '../engine/stack';
import { sortie } from './battle/sortie';
import { triggers } from './effects/ordering';
import { discard, effects, search } from './effects/resolving';
import { manual } from './manual';
import type { Vocabulary } from './play';
import { playing } from './playing/steps';
import { setup } from './setup';
import { turn } from './turn/turn';
import { windows } from './window';

/** Every procedure of the game. It checks no schema, so a page can run it without loading zod. */
export const machine = stackMachine<Vocabulary>(
  { setup, turn, window: windows, playing, triggers, effects, sortie, discard, search, manual },
  ({ result }) => result !== null,
);
