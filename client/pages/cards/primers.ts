import { WINNING_EXPERIENCE } from '#shared/ms-war/board';
import type { CardGameId } from '#shared/protocol/games';

export const PRIMERS: Record<CardGameId, { play: string; win: string }> = {
  'ms-war': {
    play: 'Build Materials in your Factory, spend them on mobile suits, crew those with Pilots, and attack.',
    win: `You win with ${WINNING_EXPERIENCE} War Experience Points, which battles earn, or by emptying your opponent’s Supply Base, which is their deck.`,
  },
  'gundam-war': {
    play: 'Each turn you may play a G, which gives Nation Power, and one Unit, one Character and one Operation that your power allows. Then send squads to fight in Space and on Earth. A squad’s head strikes with Melee, and the rest with Shooting.',
    win: 'You win by emptying your opponent’s Nation, which is their deck. A squad that nobody stops hits it, and every Resource cost comes off the top of your own.',
  },
};
