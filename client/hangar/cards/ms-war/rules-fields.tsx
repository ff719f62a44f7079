import { Plus } from 'lucide-react';
import { useId } from 'react';
import { MOST_ABILITIES, msWarCardSchema } from '#shared/formats/ms-war-card';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import { Explained, Pick } from '../../../ui/fields';
import { RemoveButton } from '../../designer/remove-button';
import { AbilityFields } from './ability-fields';
import type { CardEditing } from './card-editing';
import { ConditionFields } from './condition-fields';
import { abilityOfKind } from './vocabulary';

const MEANINGS = {
  automatic: 'The table enforces its Requirements and abilities. Its text is only flavour.',
  manual: 'The table enforces its cost, keywords and any abilities below. Its player carries out its text by hand.',
};

export function RulesFields({ card, edit }: CardEditing) {
  const { abilities } = card;
  const written = paragraphsOf(card).slice(card.requires ? 1 : 0);
  const text = useId();
  return (
    <>
      <Explained means={MEANINGS[card.manual ? 'manual' : 'automatic']}>
        <div className="small-fields">
          <Pick
            label="It is played"
            options={[
              ['Automatically', false],
              ['Manually', true],
            ]}
            value={card.manual}
            onChange={(manual) => edit({ manual })}
          />
        </div>
      </Explained>
      <div className="small-fields">
        <div className="field">
          <label htmlFor={text}>Text</label>
          <textarea
            id={text}
            className="army-text"
            dir="auto"
            rows={3}
            maxLength={msWarCardSchema.shape.text.unwrap().maxLength ?? undefined}
            value={card.text ?? ''}
            onChange={({ target }) => edit({ text: target.value || undefined }, 'text')}
          />
        </div>
      </div>
      <div className="small-fields">
        <ConditionFields label="Requirements" condition={card.requires} onChange={(requires) => edit({ requires })} />
      </div>
      {abilities.map((ability, place) => (
        <div key={place} className="ability stack" role="group" aria-label={`Ability ${place + 1}`}>
          <div className="row">
            <output className="grow">
              {written[place]?.heading && <strong>{written[place].heading}: </strong>}
              {written[place]?.text}
            </output>
            <RemoveButton
              name={`ability ${place + 1}`}
              onClick={() => edit({ abilities: abilities.toSpliced(place, 1) })}
            />
          </div>
          <AbilityFields
            type={card.type}
            ability={ability}
            onChange={(edited) => edit({ abilities: abilities.with(place, edited) })}
          />
        </div>
      ))}
      {abilities.length < MOST_ABILITIES && (
        <button className="add-part" onClick={() => edit({ abilities: [...abilities, abilityOfKind('played')] })}>
          <Plus size={14} /> Add an ability
        </button>
      )}
    </>
  );
}
