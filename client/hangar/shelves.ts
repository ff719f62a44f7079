import { isCardList, isDeck, type ItemFile } from '#shared/protocol/hangar';

export const BATTLE_SHELF = '/hangar';
export const CARD_SHELF = '/hangar/decks';

/** The address of the page that lists this item. */
export const shelfOf = (file: ItemFile | undefined): string =>
  file && (isDeck(file) || isCardList(file)) ? CARD_SHELF : BATTLE_SHELF;
