import type { DeckLine } from '#shared/cards/deck';
import { type Card, CARD_TYPES } from '#shared/formats/ms-war-card';
import { TYPE_NAMES } from '#shared/ms-war/names';

export const byType = (lines: DeckLine<Card>[]): { heading: string; lines: DeckLine<Card>[] }[] =>
  CARD_TYPES.map((type) => ({ heading: TYPE_NAMES[type], lines: lines.filter(({ card }) => card.type === type) }));
