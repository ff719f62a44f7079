import { waitingOn } from '#shared/engine/match';
import { refuse, type Refusal } from '#shared/engine/refusal';
import type { Hint } from '#shared/protocol/messages';
import type { Advise, Payer } from '../bots/bot';
import { hostedGame } from '../games';
import { log } from '../log';
import type { Standing } from './audience';

export type GiveHint = (standing: Standing, asker: Payer, promptId: number) => Promise<Hint | Refusal>;

/** One for the whole server, so that a player waits for one hint at a time however many tables they sit at. */
export function hintGiver(advise: Advise): GiveHint {
  const waiting = new Set<string>();
  return async ({ game, table, match }, asker, promptId) => {
    const { player } = asker;
    if (!hostedGame(table.game).hintFor) return refuse('This game has no hints.');
    const seat = match.proposal ? null : waitingOn(game, match);
    if (seat === null || table.seats[seat]?.player !== player || promptId !== match.promptId)
      return refuse('A hint is for a decision that is yours to make now.');
    if (waiting.has(player)) return refuse('Your last hint is still being worked out. Ask again in a moment.');

    waiting.add(player);
    try {
      // The luck comes from what the player already knows, so a hint says nothing of the dice to come.
      return await advise({ game: table.game, view: game.view(match.state, seat), seed: `hint ${promptId}` }, asker);
    } catch (err) {
      log.warn({ err, table: table.id }, 'A hint could not be worked out');
      return refuse('The computer could not work out a hint this time.');
    } finally {
      waiting.delete(player);
    }
  };
}
