import { diceStream } from '#shared/engine/dice';
import { skirmish } from '#shared/skirmish/game';
import { seededRandom } from '../../../server/bots/luck';
import { greedy } from '../../../server/bots/skirmish/greedy/greedy';
import { accepted } from '../../support/battle';

export const decision = ({ state, prompt }, bot = greedy) =>
  bot(skirmish.view(state, prompt.seat), seededRandom('greedy'));

/** A bot plays so many turns for the side that is to act, while the other stands still. Gives its commands. */
export function play(table, turns = 1, bot = greedy) {
  const { seat, round } = table.state;
  const referee = { dice: diceStream('greedy'), asksEverything: () => false };
  const commands = [];
  while (table.prompt && table.state.round < round + turns) {
    const waits = table.prompt.seat !== seat && table.prompt.kind === 'act';
    const command = waits ? { type: 'end-turn' } : decision(table, bot);
    if (table.prompt.seat === seat) commands.push(command);
    table.state = accepted(skirmish.advance(table.state, command, referee)).state;
  }
  return commands;
}
