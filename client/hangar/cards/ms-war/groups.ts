import { CARD_TYPES } from '#shared/formats/ms-war-card';
import type { DeckLine } from '#shared/ms-war/deck';
import { TYPE_NAMES } from '#shared/ms-war/names';

export const byType = (lines: DeckLine[]): { heading: string; lines: DeckLine[] }[] =>
  CARD_TYPES.map((type) => ({ heading: TYPE_NAMES[type], lines: lines.filter(({ card }) => card.type === type) }));
