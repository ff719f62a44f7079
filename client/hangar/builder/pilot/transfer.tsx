import { useState } from 'react';
import { swapPilots } from '#shared/skirmish/armies/editing/units';
import { Pick } from '../../../ui/fields';
import { useBuilding } from '../building';
import { OptionGroup } from '../option';

export function Transfer({ place }: { place: number }) {
  const { army, survey, edit, select } = useBuilding();
  const [picked, setPicked] = useState<number>();
  const targets = survey.lines
    .map(
      ({ name, unit: { pilot } }, each) =>
        [`${each + 1}. ${name}${pilot.name ? ` (${pilot.name})` : ''}`, each] as const,
    )
    .filter(([, each]) => each !== place && survey.lines[each]?.sheet);
  const target = (targets.find(([, each]) => each === picked) ?? targets[0])?.[1];
  if (target === undefined) return null;

  const move = () => {
    edit(swapPilots(army, place, target));
    select(target);
  };

  return (
    <OptionGroup title="Transfer">
      <div className="field-row">
        <Pick label="To the unit" options={targets} value={target} onChange={setPicked} />
        <button onClick={move}>Move the pilot</button>
      </div>
      <p className="small quiet">The two pilots change places, each with their rank, picks and EXP.</p>
    </OptionGroup>
  );
}
