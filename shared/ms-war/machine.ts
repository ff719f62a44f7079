import { stackMachine } from '../engine/stack';
import { battle } from './battle';
import { windows } from './chain';
import { discard, search } from './choosing';
import { effects } from './effects';
import { manual } from './manual';
import type { Vocabulary } from './play';
import { setup } from './setup';
import { turn } from './turn/turn';

/** Every procedure of the game. It checks no schema, so a page can run it without loading zod. */
export const machine = stackMachine<Vocabulary>(
  { setup, turn, battle, window: windows, effects, discard, search, manual },
  ({ result }) => result !== null,
);
