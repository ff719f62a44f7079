import { Plus } from 'lucide-react';
import { type Card, MOST_ABILITIES } from '#shared/formats/ms-war-card';
import { paragraphsOf } from '#shared/ms-war/text/card-text';
import { RemoveButton } from '../../designer/remove-button';
import { AbilityFields } from './ability-fields';
import type { CardEditing } from '../list/card-editing';
import { ConditionFields } from './condition-fields';
import { abilityOfKind } from './vocabulary';

export function RulesFields({ card, edit }: CardEditing<Card>) {
  const { abilities } = card;
  const written = paragraphsOf(card).slice(card.requires ? 1 : 0);
  return (
    <>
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
