import { cardsIn, faceOf } from '#shared/cards/board';
import { present } from '#shared/engine/present';
import type { Card } from '#shared/formats/gundam-war/card';
import type { Board } from '#shared/gundam-war/board';
import type { Command } from '#shared/gundam-war/commands';
import type { WarPrompt } from '#shared/gundam-war/play';
import { OPENING_HAND } from '#shared/gundam-war/setup';
import { readingOf } from '#shared/gundam-war/standing';

const givesPowerAlone = (card: Card): boolean =>
  readingOf(card).abilities.some(
    (ability) => ability.when === 'always' && ability.gain.power && !(ability.if && 'cards' in ability.if),
  );

/** It never keeps a hand that gives no power if it can help it, nor a full one with a single G or nothing else. */
export function mulligan(board: Board, { seat, moves }: WarPrompt): Command {
  const hand = cardsIn(board, seat, 'hand').map((laid) => faceOf(board, laid));
  const gs = hand.filter(({ type }) => type === 'g');
  const isLopsided = hand.length === OPENING_HAND && (gs.length === 1 || gs.length === hand.length);
  // Keeping comes first, and then the cheapest redraw.
  const [keep, redraw = keep] = moves;
  return present(isLopsided || !gs.some(givesPowerAlone) ? redraw : keep, 'a move').command;
}
