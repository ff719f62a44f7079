import type { CSSProperties } from 'react';
import type { RollEvent } from '#shared/skirmish/events';
import { isPieceId } from '#shared/skirmish/terrain/structures';
import { nameOf } from '#shared/skirmish/units';
import { useSettings } from '../session/settings';
import { Dice } from '../session/hud/dice';
import { useStage, useWholeBattle } from '../battle/stage';

export function DiceTray({ rolls }: { rolls: RollEvent[] }) {
  const battle = useWholeBattle();
  const cue = useStage((stage) => stage.cue);
  const still = useSettings(({ reducedMotion }) => reducedMotion);
  const style = { '--cue': `${cue?.duration ?? 0}ms` } as CSSProperties;
  return (
    <ol className="panel tray" aria-label="Dice" style={style}>
      {rolls.map((roll, index) => {
        const tumbling = cue?.event === roll && !still;
        return (
          <li
            key={`${index} ${tumbling && cue.start}`}
            data-side={roll.unit && isPieceId(roll.unit) ? undefined : roll.seat}
            data-tumbling={tumbling}
          >
            <p className="small">
              <b>{roll.purpose}</b> <span className="quiet">{roll.unit && nameOf(battle, { id: roll.unit })}</span>
            </p>
            <Dice roll={roll} tumbling={tumbling} />
            <p className="small outcome">{roll.outcome}</p>
          </li>
        );
      })}
    </ol>
  );
}
