import { memo, useState } from 'react';
import type { BattleEvent } from '#shared/skirmish/events';
import { narrate } from '#shared/skirmish/narration';
import type { Terms } from '#shared/skirmish/terms';
import { attackAround } from '../battle/attacks-in-log';
import { focus } from '../battle/focus';
import { useBattle, useStage } from '../battle/stage';
import { SideMark } from '../ui/side-mark';
import { Dice } from './dice';
import { useStickToEnd } from './use-stick-to-end';

const LINES_AT_A_TIME = 150;

/** A roll that belongs to an attack recalls the whole attack. */
function recall(place: number): void {
  focus({ recalled: attackAround(useStage.getState().log, place) ?? place, tool: 'play', eyeView: false });
}

const Line = memo(function Line({ terms, event, place }: { terms: Terms; event: BattleEvent; place: number }) {
  const { seat, text, reasons } = narrate(terms, event);
  const words = (
    <span>
      <SideMark seat={seat} /> {text} {event.type === 'roll' && <Dice roll={event} />}
    </span>
  );
  return (
    <li data-event={event.type}>
      {['roll', 'attack', 'moved'].includes(event.type) ? (
        <button onClick={() => recall(place)}>{words}</button>
      ) : (
        words
      )}
      {reasons.length > 0 && (
        <ul className="quiet reasons">
          {reasons.map((reason, index) => (
            <li key={index}>{reason}</li>
          ))}
        </ul>
      )}
    </li>
  );
});

export function Log() {
  const log = useStage((stage) => stage.log);
  const terms = useBattle((battle) => battle.terms);
  const [length, setLength] = useState(LINES_AT_A_TIME);
  const first = Math.max(0, log.length - length);
  return (
    <div role="log" aria-label="Battle log" className="scrolls log" {...useStickToEnd(log)}>
      {first > 0 && <button onClick={() => setLength(length + LINES_AT_A_TIME)}>Show earlier lines</button>}
      <ol>
        {log.slice(first).map((event, index) => (
          <Line key={first + index} terms={terms} event={event} place={first + index} />
        ))}
      </ol>
    </div>
  );
}
