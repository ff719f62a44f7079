import { useState } from 'react';
import { unique } from '#shared/engine/collections';
import { profileSchema } from '#shared/formats/profile';
import { speedsGiving, withMove } from '#shared/skirmish/armies/designing';
import { speedsAt } from '#shared/skirmish/armies/guide';
import { Explained, Pick } from '../../ui/fields';
import { type Editing, limitsOf } from './edit';
import { WholeField } from './typed-field';

const MOVES = [speedsAt(0).move, limitsOf(profileSchema.shape.move)[1]] as const;
const SPEEDS = [1, Math.max(...speedsGiving(MOVES[1]))] as const;

/** A file keeps only the Move, so the speed is as it was typed, or else the middle of those that give that Move. */
export function Speed({ profile, edit }: Editing) {
  const { move, boost, type } = profile;
  const [typed, setTyped] = useState(0);
  const speeds = speedsGiving(move);
  const speed = speeds.includes(typed) ? typed : (speeds[Math.floor(speeds.length / 2)] ?? 1);

  function setSpeed(next: number) {
    setTyped(next);
    if (!speeds.includes(next)) edit(withMove(profile, speedsAt(next).move), 'speed');
  }
  return (
    <div className="fields thirds">
      <Explained means={move > 0 ? `${speeds[0]} to ${speeds.at(-1)} all give this Move.` : undefined}>
        <WholeField label="Top speed in km/h" limits={SPEEDS} value={speed} onChange={setSpeed} />
      </Explained>
      <WholeField
        label="Move in inches"
        limits={MOVES}
        value={move}
        onChange={(inches) => edit(withMove(profile, inches), 'speed')}
      />
      {type !== 'vehicle' && (
        <Pick
          label="Boost"
          options={unique([speedsAt(speed).boost, null, boost]).map((inches) => [
            inches ? `${inches}″` : 'None',
            inches,
          ])}
          value={boost}
          onChange={(inches) => edit({ ...profile, boost: inches })}
        />
      )}
    </div>
  );
}
