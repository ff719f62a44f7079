import { refuse, type Refusal } from '../../engine/refusal';
import { isBetweenActions, type BattlePrompt } from '../prompts';

export const MOST_CHANGES = 50;
export const MOST_COMMAND_POINTS = 999;
export const MOST_MARKERS = 6;
export const LONGEST_MARKER = 24;

/** An attack, a fight or a deployment counts on its units staying where they are. */
export const whyNotRearrange = (prompt: BattlePrompt | null): Refusal | undefined =>
  isBetweenActions(prompt)
    ? undefined
    : refuse(
        `Units are placed and removed between actions. ${prompt?.kind === 'deploy' ? 'Finish deploying first' : 'Finish what is being decided first'}.`,
      );
