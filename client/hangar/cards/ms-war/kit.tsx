import { type Card, CARD_TYPES, msWarCardSchema } from '#shared/formats/ms-war-card';
import { mostCopiesOf } from '#shared/ms-war/deck';
import { TYPE_NAMES } from '#shared/ms-war/names';
import { OPENING_HAND } from '#shared/ms-war/setup';
import { faceOf } from '../../../cards/faces/ms-war/face-of';
import { keywordNotes } from '../../../cards/faces/ms-war/notes';
import { OptionalName } from '../../builder/live-fields';
import type { BenchKit } from '../kit';
import type { CardEditing } from '../list/card-editing';
import { Words } from '../small-fields';
import { FACETS, factsOf, LACKS, wordsOf } from './facets';
import { PrintedFields } from './printed-fields';
import { RulesFields } from './rules-fields';

const ModelField = ({ card: { type, name, model }, edit, tabIndex }: CardEditing<Card> & { tabIndex: number }) =>
  type === 'ms' && (
    <Words
      label={<span className="for-readers">Model number of {name}</span>}
      placeholder="Model no."
      tabIndex={tabIndex}
      schema={msWarCardSchema.shape.model.unwrap()}
      value={model}
      onChange={(typed) => edit({ model: typed }, 'model')}
    />
  );

const AliasField = ({ card, edit }: CardEditing<Card>) => (
  <OptionalName label="Alias in deck files" value={card.alias} onChange={(alias) => edit({ alias }, 'alias')} />
);

export const MS_WAR_KIT: BenchKit<Card> = {
  ...{ faceOf, keywordNotes, wordsOf, factsOf, mostCopiesOf, PrintedFields },
  facets: FACETS,
  costOf: ({ cost }) => cost,
  headings: CARD_TYPES.map((type) => TYPE_NAMES[type]),
  headingOf: ({ type }) => TYPE_NAMES[type],
  openingHand: OPENING_HAND,
  sideboardSize: 0,
  newCard: {
    number: '',
    name: 'New card',
    type: 'ms',
    corps: '',
    cost: 1,
    clash: 1,
    keywords: [],
    abilities: [],
    manual: false,
  },
  lacks: LACKS,
  AbilityFields: RulesFields,
  LookFields: AliasField,
  rowField: { Field: ModelField, hint: 'Type a model number beside an M.S.' },
};
