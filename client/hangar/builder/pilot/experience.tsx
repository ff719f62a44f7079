import { useState } from 'react';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { type Pilot, pilotSchema } from '#shared/formats/army';
import { abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { madeHeroic, promoted } from '#shared/skirmish/characters/advancement';
import { Pick } from '../../../ui/fields';
import { WholeNumber } from '../live-fields';
import { OptionGroup } from '../option';

const HEROICS = [...abilitiesOfKind('heroic', 'heroic-mod').values()];

interface ExperienceProps {
  pilot: Pilot;
  onChange(pilot: Pilot, merge?: string): void;
}

export function Experience({ pilot, onChange }: ExperienceProps) {
  const [picked, setPicked] = useState<string>();
  const { exp = 0, heroics = [] } = pilot;
  const open = HEROICS.filter(({ id }) => !heroics.includes(id));
  const goal = open.find(({ id }) => id === picked) ?? open[0];

  const spending = (label: string, result: Pilot | Refusal) => (
    <button disabled={isRefusal(result)} onClick={() => isRefusal(result) || onChange(result)}>
      {label}
    </button>
  );
  const terms = (result: Pilot | Refusal) => (
    <p className="small quiet">{isRefusal(result) ? result.refused : `That takes ${exp - (result.exp ?? 0)} EXP.`}</p>
  );
  const [nextRank, nextLevel] = [promoted(pilot), goal && madeHeroic(pilot, goal.id)];

  return (
    <OptionGroup title="Experience">
      <div className="field-row">
        <WholeNumber
          label="EXP"
          schema={pilotSchema.shape.exp.unwrap()}
          value={exp}
          onChange={(typed) => onChange({ ...pilot, exp: typed }, 'exp')}
        />
        {spending('Spend on a rank', nextRank)}
      </div>
      {terms(nextRank)}
      {goal && nextLevel && (
        <>
          <div className="field-row">
            <Pick
              label="Heroic level"
              options={open.map(({ id, name }) => [name, id])}
              value={goal.id}
              onChange={setPicked}
            />
            {spending('Spend on the level', nextLevel)}
          </div>
          {terms(nextLevel)}
        </>
      )}
    </OptionGroup>
  );
}
