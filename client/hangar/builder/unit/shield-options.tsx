import type { ShieldSize } from '#shared/formats/profile';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import type { Editing } from '../building';
import { Option, OptionGroup } from '../option';

function figuresOf(size: ShieldSize): string {
  const { dice, on, integrity } = SHIELDS[size];
  return `Defence ${dice}/${on}+ · Integrity ${integrity}`;
}

export function ShieldOptions({ unit, profile: { shield: own, shieldChoices = [] }, change }: Editing) {
  if (shieldChoices.length === 0) return null;
  return (
    <OptionGroup title="Shield">
      <Option
        among="shield"
        name={own ? `Its own ${SHIELDS[own].name} shield` : 'No shield'}
        on={!unit.shield}
        onChange={() => change({ shield: undefined })}
      >
        {own && figuresOf(own)}
      </Option>
      {shieldChoices.map(({ size, points }) => (
        <Option
          key={size}
          among="shield"
          name={`${SHIELDS[size].name} shield`}
          points={points}
          on={unit.shield === size}
          onChange={() => change({ shield: size })}
        >
          {figuresOf(size)}
        </Option>
      ))}
    </OptionGroup>
  );
}
