import type { Special } from '../hooks';
import { isSameName } from '../names';

export const restrictDeck: Special<'restrict-deck'> = {
  name: 'Restrict to 1/Deck',
  summary: 'A deck that has this has no other card of its name, whatever the model number.',
  countsAs: ['restrict-one'],
  whyNotInDeck: (card, others) =>
    others.some(({ name }) => isSameName(name, card.name)) &&
    `${card.name} must be the only card of its name in a deck.`,
};
