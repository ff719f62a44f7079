import type { BattleEvent, RollEvent } from '#shared/skirmish/events';
import { narrate } from '#shared/skirmish/narration';
import { focus } from '../../battle/focus';
import { useBattle, useStage } from '../../battle/stage';
import { DiceTray } from '../dice';
import { Working } from './working';

function rollsAt(log: BattleEvent[], place: number): RollEvent[] {
  const [event, ...after] = log.slice(place);
  if (event?.type !== 'attack') return event?.type === 'roll' ? [event] : [];
  const next = after.findIndex(({ type }) => type === 'attack');
  return after
    .slice(0, next < 0 ? undefined : next)
    .filter((each) => each.type === 'roll')
    .filter(({ inAttack }) => inAttack);
}

/** A line of the log, shown again with its dice. */
export function RecallCard({ place }: { place: number }) {
  const log = useStage((stage) => stage.log);
  const terms = useBattle((battle) => battle.terms);
  const event = log[place];
  if (!event) return null;
  const rolls = rollsAt(log, place);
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
