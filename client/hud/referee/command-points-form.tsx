import { useState } from 'react';
import type { Change } from '#shared/skirmish/referee/changes';
import { MOST_COMMAND_POINTS } from '#shared/skirmish/referee/limits';
import { forceOf } from '#shared/skirmish/units';
import { useWholeBattle } from '../../battle/stage';
import { NumberField } from '../../ui/fields';
import { MotionForm } from '../../session/hud/motion-form';
import { amending } from '../../battle/amending';

export function CommandPointsForm() {
  const battle = useWholeBattle();
  const [typed, setTyped] = useState<Record<number, number>>({});
  const changes = battle.sides.flatMap(({ commandPoints }, seat): Change[] => {
    const value = typed[seat] ?? commandPoints;
    return value === commandPoints ? [] : [{ type: 'command-points', seat, value }];
  });
  return (
    <MotionForm motion={amending(changes)} deed="change them">
      <div className="form-grid">
        {battle.sides.map(({ commandPoints }, seat) => (
          <NumberField
            key={seat}
            label={forceOf(battle, seat).name}
            range={[0, MOST_COMMAND_POINTS]}
            value={commandPoints}
            onChange={(value) => setTyped({ ...typed, [seat]: value })}
          />
        ))}
      </div>
    </MotionForm>
  );
}
