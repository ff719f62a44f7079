import { type Card, gundamWarCardSchema } from '#shared/formats/gundam-war/card';
import { CARD_TYPES } from '#shared/formats/gundam-war/terms';
import { mostCopiesOf, SIDEBOARD_SIZE } from '#shared/gundam-war/deck';
import { TYPE_NAMES } from '#shared/gundam-war/names';
import { OPENING_HAND } from '#shared/gundam-war/setup';
import { faceOf } from '../../../cards/faces/gundam-war/face-of';
import { keywordNotes } from '../../../cards/faces/gundam-war/notes';
import type { BenchKit } from '../kit';
import { AbilityFields, PrintedFields } from './card-fields';
import { FACETS, factsOf, LACKS, wordsOf } from './facets';

const NEW_CARD = gundamWarCardSchema.parse({
  ...{ number: 'NEW', name: 'New card', type: 'unit', colour: 'blue' },
  ...{ cost: { designated: 1, total: 2, resource: 1 }, terrain: ['space', 'earth'], stats: [2, 1, 2] },
});

export const GUNDAM_WAR_KIT: BenchKit<Card> = {
  ...{ faceOf, keywordNotes, wordsOf, factsOf, mostCopiesOf, PrintedFields, AbilityFields },
  facets: FACETS,
  costOf: ({ cost }) => (typeof cost?.total === 'number' ? cost.total : undefined),
  headings: CARD_TYPES.map((type) => TYPE_NAMES[type]),
  headingOf: ({ type }) => TYPE_NAMES[type],
  openingHand: OPENING_HAND,
  sideboardSize: SIDEBOARD_SIZE,
  newCard: NEW_CARD,
  lacks: LACKS,
};
