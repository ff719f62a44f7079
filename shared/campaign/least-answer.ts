import { present } from '../engine/present';
import type { Command } from './commands';
import type { CampaignPrompt } from './play';

/** The answer that does least. A battle has none, as only its table can answer it. */
export function leastAnswer(prompt: Exclude<CampaignPrompt, { kind: 'battle' }>): Command {
  switch (prompt.kind) {
    case 'place':
      return { type: 'place', team: present(prompt.teams[0], 'a Team'), to: present(prompt.tiles[0], 'a tile') };
    case 'retreat':
      return { type: 'retreat', team: prompt.team, to: present(prompt.tiles[0], 'a tile') };
    case 'join':
      return { type: 'join', teams: [] };
    case 'game-type':
      return { type: 'game-type', gameType: 'skirmish' };
    case 'base':
      return { type: 'leave-base' };
    case 'orders':
      return { type: 'end-turn' };
  }
}
