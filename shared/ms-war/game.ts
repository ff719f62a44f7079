import { cardGame, type CardGameTypes } from '../cards/game';
import type { Game } from '../engine/game';
import { amendmentSchema, commandSchema } from './commands';
import type { DuelTerms } from './deck';
import { machine } from './machine';
import { byHand, type Wish, wishInWords } from './manual';
import { shuffleSupply } from './moving';
import type { Vocabulary } from './play';
import { freshDuel } from './setup';
import { type DuelView, viewFor } from './view';

export type MsWarTypes = CardGameTypes<Vocabulary, DuelTerms, DuelView>;

export const msWar: Game<MsWarTypes> = cardGame<Vocabulary, DuelTerms, DuelView, Wish>({
  machine,
  fresh: freshDuel,
  commandSchema,
  amendmentSchema,
  byHand,
  wishInWords,
  viewFor,
  reshuffle: shuffleSupply,
  piles: ['supply', 'hand', 'dry-dock', 'defunct'],
});
