import type { Condition } from '#shared/formats/ms-war-card';
import { Pick } from '../../../ui/fields';
import { Maybe, numbersFrom, optionsOf } from '../small-fields';
import { FilterFields } from './filter-fields';
import { FIRST_CONDITIONS } from './vocabulary';

const KINDS = optionsOf({ cards: 'Certain cards', experience: 'War Experience', supply: 'A low Supply Base' });
const WHOSE = optionsOf({ you: 'Yours', opponent: 'Your opponent’s' });

interface ConditionProps {
  label: string;
  condition: Condition | undefined;
  onChange(condition: Condition | undefined): void;
}

function Terms({ condition, onChange }: { condition: Condition; onChange(condition: Condition): void }) {
  if ('supply' in condition) {
    return (
      <>
        <Pick
          label="Whose"
          options={WHOSE}
          value={condition.supply}
          onChange={(supply) => onChange({ ...condition, supply })}
        />
        <Pick
          label="At most"
          options={numbersFrom(1, 50)}
          value={condition.atMost}
          onChange={(atMost) => onChange({ ...condition, atMost })}
        />
      </>
    );
  }
  return (
    <>
      <Pick
        label="At least"
        options={numbersFrom(1, 'cards' in condition ? 20 : 5)}
        value={condition.atLeast}
        onChange={(atLeast) => onChange({ ...condition, atLeast })}
      />
      {'cards' in condition ? (
        <FilterFields
          legend="The cards that count"
          filter={condition.cards}
          onChange={(cards) => onChange({ ...condition, cards })}
        />
      ) : (
        <Pick
          label="Whose"
          options={WHOSE}
          value={condition.experience}
          onChange={(experience) => onChange({ ...condition, experience })}
        />
      )}
    </>
  );
}

export function ConditionFields({ label, condition, onChange }: ConditionProps) {
  return (
    <>
      <Maybe
        label={label}
        none="Nothing"
        options={KINDS}
        value={KINDS.find(([, kind]) => condition && kind in condition)?.[1]}
        onChange={(kind) => onChange(kind && FIRST_CONDITIONS[kind])}
      />
      {condition && <Terms condition={condition} onChange={onChange} />}
    </>
  );
}
