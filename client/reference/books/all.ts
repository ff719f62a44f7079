import type { GameId } from '#shared/protocol/games';
import type { Book } from '../book';
import campaign from './campaign';
import gundamWar from './gundam-war';
import msWar from './ms-war';
import skirmish from './skirmish';

/** The build runs this once, and puts each book's finished text in place of its module. */
export const BOOKS: Record<GameId, Book> = { skirmish, campaign, 'ms-war': msWar, 'gundam-war': gundamWar };
