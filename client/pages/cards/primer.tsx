import { DECK_SIZE } from '#shared/cards/deck';
import { WINNING_EXPERIENCE } from '#shared/ms-war/board';

/** Enough of M.S. War to sit down to it. */
export function Primer() {
  return (
    <>
      <p>
        Two players, with {DECK_SIZE} cards each. Build Materials in your Factory, spend them on mobile suits, crew
        those with Pilots, and attack.
      </p>
      <p>
        You win with {WINNING_EXPERIENCE} War Experience Points, which battles earn, or by emptying your opponent’s
        Supply Base, which is their deck.
      </p>
      <p className="quiet">
        The referee lights up what you can play, and says why you cannot play the rest. Hands and deck lists stay secret
        until the match is over.
      </p>
    </>
  );
}
