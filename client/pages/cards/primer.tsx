import { DECK_SIZE } from '#shared/cards/deck';
import type { CardGameId } from '#shared/protocol/games';
import { PRIMERS } from './primers';

/** Enough of a game to sit down to it. */
export function Primer({ game }: { game: CardGameId }) {
  return (
    <>
      <p>
        Two players, with {DECK_SIZE} cards each. {PRIMERS[game].play}
      </p>
      <p>{PRIMERS[game].win}</p>
      <p className="quiet">
        The referee lights up what you can play, and says why you cannot play the rest. Hands and deck lists stay secret
        until the match is over.
      </p>
    </>
  );
}
