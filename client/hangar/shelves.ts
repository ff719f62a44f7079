import type { GameId } from '#shared/protocol/games';
import { isCardList, isDeck, type ItemFile } from '#shared/protocol/hangar';

export const shelfFor = (game: GameId): string => (game === 'skirmish' ? '/hangar' : `/hangar/${game}`);

export const gameOf = (file: ItemFile | undefined): GameId =>
  file && (isDeck(file) || isCardList(file)) ? file.game : 'skirmish';

/** The address of the page that lists this item. */
export const shelfOf = (file: ItemFile | undefined): string => shelfFor(gameOf(file));
