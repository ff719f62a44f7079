import { Plus } from 'lucide-react';
import { withSign } from '#shared/engine/words';
import { unique } from '#shared/engine/collections';
import { MOST_EFFECTS, type Ability, type Card, type Deed } from '#shared/formats/ms-war-card';
import { patched } from '#shared/formats/patched';
import { Pick, Switch } from '../../../ui/fields';
import { RemoveButton } from '../../designer/remove-button';
import { EffectFields } from './effect-fields';
import { Maybe, numbersFrom, optionsOf } from '../small-fields';
import { ConditionFields } from './condition-fields';
import { FilterFields } from './filter-fields';
import {
  abilityOfKind,
  FIRST_EFFECT,
  KEYWORD_OPTIONS,
  MOMENT_NAMES,
  MOMENTS,
  subjectOfKind,
  withEffects,
} from './vocabulary';

interface AbilityProps<Kind> {
  type: Card['type'];
  ability: Kind;
  onChange(ability: Ability): void;
}

function ContinuousFields({ ability, onChange }: AbilityProps<Exclude<Ability, Deed>>) {
  return (
    <div className="small-fields">
      <Pick
        label="On"
        options={optionsOf({ self: 'This card', each: 'Each card that fits' })}
        value={ability.on === 'self' ? 'self' : 'each'}
        onChange={(kind) => onChange({ ...ability, on: kind === 'self' ? kind : subjectOfKind('each') })}
      />
      <Pick
        label="Clash Points"
        options={numbersFrom(-20, 20, withSign)}
        value={ability.clash ?? 0}
        onChange={(clash) => onChange(patched(ability, { clash: clash || undefined }))}
      />
      <Maybe
        label="Keyword"
        none="None"
        options={KEYWORD_OPTIONS}
        value={ability.keyword}
        onChange={(keyword) => onChange(patched(ability, { keyword }))}
      />
      {ability.on !== 'self' && (
        <FilterFields legend="The cards that fit" filter={ability.on} onChange={(on) => onChange({ ...ability, on })} />
      )}
    </div>
  );
}

function DeedFields({ type, ability: deed, onChange }: AbilityProps<Deed>) {
  const { effects, target } = deed;
  return (
    <>
      {deed.when === 'activated' && (
        <div className="small-fields">
          <Pick
            label="Materials to pay"
            options={numbersFrom(0, 20)}
            value={deed.cost}
            onChange={(cost) => onChange({ ...deed, cost })}
          />
          <Switch
            label="Expends this card"
            on={deed.expends ?? false}
            onChange={(on) => onChange(patched(deed, { expends: on || undefined }))}
          />
        </div>
      )}
      {target && (
        <div className="small-fields">
          <FilterFields
            legend="The card to pick"
            filter={target}
            onChange={(filter) => onChange({ ...deed, target: filter })}
          />
        </div>
      )}
      {effects.map((effect, place) => (
        <div key={place} className="effect-row" role="group" aria-label={`Effect ${place + 1}`}>
          <EffectFields
            effect={effect}
            subjects={type === 'event' ? ['target', 'each'] : ['target', 'self', 'each']}
            onChange={(edited) => onChange(withEffects(deed, effects.with(place, edited)))}
          />
          {effects.length > 1 && (
            <RemoveButton
              name={`effect ${place + 1}`}
              onClick={() => onChange(withEffects(deed, effects.toSpliced(place, 1)))}
            />
          )}
        </div>
      ))}
      {effects.length < MOST_EFFECTS && (
        <button className="add-part" onClick={() => onChange(withEffects(deed, [...effects, FIRST_EFFECT]))}>
          <Plus size={14} /> Add an effect
        </button>
      )}
    </>
  );
}

export function AbilityFields({ type, ability, onChange }: AbilityProps<Ability>) {
  return (
    <>
      <div className="small-fields">
        <Pick
          label="When"
          options={unique([...MOMENTS[type], ability.when]).map((when) => [MOMENT_NAMES[when], when])}
          value={ability.when}
          onChange={(when) => onChange(abilityOfKind(when, ability))}
        />
        <ConditionFields
          label="Only with"
          condition={ability.if}
          onChange={(condition) => onChange(patched(ability, { if: condition }))}
        />
      </div>
      {!MOMENTS[type].includes(ability.when) && (
        <p className="warning small">That never comes for this type of card.</p>
      )}
      {ability.when === 'always' ? (
        <ContinuousFields type={type} ability={ability} onChange={onChange} />
      ) : (
        <DeedFields type={type} ability={ability} onChange={onChange} />
      )}
    </>
  );
}
