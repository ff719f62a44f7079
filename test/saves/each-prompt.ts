import { playBotGame } from '../../server/bots/bot-game';
import { hostedGame } from '../../server/games';

/** Of the states at each kind of prompt, the one nearest to the end of its game, as it is the quickest to play out. */
export function statesAtEachPrompt(id, setup, referee = undefined) {
  const [found, { game, bots, fallback }] = [new Map(), hostedGame(id)];
  for (let n = 0; n < 20; n++) {
    const seated = [bots.get('random'), bots.get('greedy')];
    const botGame = { game, setup, bots: seated, fallback, seed: `freeze ${n}`, referee };
    [...playBotGame(botGame)].toReversed().forEach(({ match: { state } }, left) => {
      const kind = game.prompt(state)?.kind;
      if (kind && left >= 4 && left < (found.get(kind)?.left ?? Infinity)) found.set(kind, { state, left });
    });
  }
  return new Map([...found].map(([kind, { state }]) => [kind, state]));
}
