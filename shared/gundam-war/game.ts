import { cardGame, type CardGameTypes } from '../cards/game';
import type { Game } from '../engine/game';
import { amendmentSchema, commandSchema } from './commands';
import type { WarTerms } from './deck';
import { machine } from './machine';
import { byHand, type Wish, wishInWords } from './manual';
import { reshuffleUnseen } from './piles';
import type { Vocabulary } from './play';
import { freshWar } from './setup';
import { viewFor, type WarView } from './view';

export type GundamWarTypes = CardGameTypes<Vocabulary, WarTerms, WarView>;

export const gundamWar: Game<GundamWarTypes> = cardGame<Vocabulary, WarTerms, WarView, Wish>({
  machine,
  fresh: freshWar,
  commandSchema,
  amendmentSchema,
  byHand,
  wishInWords,
  viewFor,
  reshuffle: reshuffleUnseen,
  piles: ['nation', 'lost', 'hand', 'junkyard', 'removed'],
});
