import { present } from '../engine/present';
import type { Command } from './commands';
import type { BattlePrompt } from './prompts';

/** The least that answers a prompt. It is always legal. */
export function leastAnswer(prompt: BattlePrompt): Command {
  switch (prompt.kind) {
    case 'choice':
      return { type: 'choose', option: present(prompt.options[0], 'an option').id };
    case 'deploy':
      return { type: 'auto-deploy' };
    case 'drift':
      return { type: 'auto-drift' };
    case 'orders':
      return { type: 'end-orders' };
    case 'act':
      return { type: prompt.granted ? 'pass' : 'end-turn' };
  }
}
