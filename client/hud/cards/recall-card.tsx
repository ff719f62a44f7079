import { narrate } from '#shared/skirmish/narration';
import { rollsOfAttack } from '../../battle/attacks-in-log';
import { focus } from '../../battle/focus';
import { useBattle, useStage } from '../../battle/stage';
import { DiceTray } from '../dice';
import { Working } from './working';

/** A line of the log, shown again with its dice. */
export function RecallCard({ place }: { place: number }) {
  const log = useStage((stage) => stage.log);
  const terms = useBattle((battle) => battle.terms);
  const event = log[place];
  if (!event) return null;
  const rolls = event.type === 'attack' ? rollsOfAttack(log, place) : [event].filter((one) => one.type === 'roll');
  return (
    <section className="panel stack tight" aria-label="From the log">
      <div className="row">
        <strong className="grow">{narrate(terms, event).text}</strong>
        <button title="Esc" onClick={() => focus({ recalled: null })}>
          Close
        </button>
      </div>
      {event.type === 'attack' && <Working plan={event.plan} />}
      {rolls.length > 0 && <DiceTray rolls={rolls} />}
    </section>
  );
}
