import { type Card, gundamWarCardSchema } from '#shared/formats/gundam-war/card';
import type { CardType } from '#shared/formats/gundam-war/terms';
import { ObjectFields, WordingContext } from '../forms/schema-fields';
import type { CardEditing } from '../list/card-editing';
import { withAims } from './aiming';
import { WORDING } from './wording';

type Name = keyof Card;

const PRINTED: Name[] = [
  'type',
  'kind',
  'colour',
  'basic',
  'model',
  'release',
  'cost',
  'stats',
  'terrain',
  'traits',
  'keywords',
];
const WRITTEN: Name[] = ['timing', 'command', 'setOn', 'dropsIn', 'abilities', 'alternate', 'asG'];

/** Fields that mean nothing on any other type of card. */
const ONLY_FOR: Partial<Record<Name, CardType>> = {
  kind: 'other',
  basic: 'g',
  terrain: 'unit',
  dropsIn: 'unit',
  timing: 'command',
  command: 'command',
  setOn: 'operation',
};

function Form({ card, edit, names }: CardEditing<Card> & { names: Name[] }) {
  const isFilled = (name: Name) => [card[name] ?? []].flat().length > 0;
  function change(edited: Card, isTyped?: boolean) {
    const changed = names.filter((name) => edited[name] !== card[name]);
    edit(
      Object.fromEntries(changed.map((name) => [name, withAims(edited[name])])),
      isTyped ? changed.join() : undefined,
    );
  }
  return (
    <WordingContext value={WORDING}>
      <div className="small-fields schema-form">
        <ObjectFields
          schema={gundamWarCardSchema}
          names={names.filter((name) => (ONLY_FOR[name] ?? card.type) === card.type || isFilled(name))}
          value={card}
          onChange={change}
        />
      </div>
    </WordingContext>
  );
}

export const PrintedFields = (editing: CardEditing<Card>) => <Form {...editing} names={PRINTED} />;

export const AbilityFields = (editing: CardEditing<Card>) => <Form {...editing} names={WRITTEN} />;
