import { memo, useMemo, useState } from 'react';
import { voidedIn } from '#shared/engine/events';
import type { BattleEvent } from '#shared/skirmish/events';
import { narrate } from '#shared/skirmish/narration';
import type { Terms } from '#shared/skirmish/terms';
import { attackAround } from '../battle/attacks-in-log';
import { focus } from '../battle/focus';
import { usePlayback } from '../battle/playback';
import { useSession } from '../battle/session';
import { useBattle, useStage } from '../battle/stage';
import { SideMark } from '../ui/side-mark';
import { Dice } from './dice';
import { useStickToEnd } from './use-stick-to-end';

/** Every line is made anew at each jump in a replay, so few are shown until more are asked for. */
const FIRST_LINES = 40;
const MORE_LINES = 200;

/** A roll that belongs to an attack recalls the whole attack. */
function recall(place: number): void {
  focus({ recalled: attackAround(useStage.getState().log, place) ?? place, tool: 'play', eyeView: false });
}

interface LineProps {
  terms: Terms;
  event: BattleEvent;
  place: number;
  voided: boolean;
}

const Line = memo(function Line({ terms, event, place, voided }: LineProps) {
  const { seat, text, reasons } = narrate(terms, event);
  const words = (
    <span>
      <SideMark seat={seat} />{' '}
      {voided ? (
        <s>
          {text}
          <span className="for-readers"> (taken back)</span>
        </s>
      ) : (
        text
      )}{' '}
      {event.type === 'roll' && <Dice roll={event} />}
    </span>
  );
  return (
    <li data-event={event.type} data-voided={voided}>
      {['roll', 'attack', 'moved'].includes(event.type) ? (
        <button onClick={() => recall(place)}>{words}</button>
      ) : (
        words
      )}
      {reasons.length > 0 && !voided && (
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
  const [length, setLength] = useState(FIRST_LINES);
  const recorded = usePlayback(({ replay }) => replay?.record.dice.seedHash);
  const seedHash = useSession(({ table }) => table?.seedHash) ?? recorded;
  const voided = useMemo(() => voidedIn(log), [log]);
  const first = Math.max(0, log.length - length);
  return (
    <div role="log" aria-label="Battle log" className="scrolls log" {...useStickToEnd(log)}>
      {first > 0 && <button onClick={() => setLength(length + MORE_LINES)}>Show earlier lines</button>}
      {first === 0 && seedHash && (
        <p className="quiet">
          The dice are fixed by a secret seed. Its hash is <code className="digits">{seedHash}</code>
        </p>
      )}
      <ol>
        {log.slice(first).map((event, index) => (
          <Line
            key={first + index}
            terms={terms}
            event={event}
            place={first + index}
            voided={voided.has(first + index)}
          />
        ))}
      </ol>
    </div>
  );
}
