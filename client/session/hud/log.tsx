import { memo, useMemo, useState, type ReactNode } from 'react';
import { isEvent, voidedIn } from '#shared/engine/events';
import { SideMark } from '../../ui/side-mark';
import { usePlayback } from '../playback';
import { useSession } from '../session';
import { Dice } from './dice';
import { usePresenter, useShowing } from './showing';
import { useStickToEnd } from './use-stick-to-end';

/** Every line is made anew at each jump in a replay, so few are shown until more are asked for. */
const FIRST_LINES = 40;
const MORE_LINES = 200;

interface LogProps<Event> {
  label: string;
  /** What a press on this line does, if anything. It must be a stable function. */
  pressOf?(event: Event, place: number): (() => void) | undefined;
  /** Dresses a line's sentence. It must be a stable function too. */
  wordsOf?(event: Event, text: string): ReactNode;
}

interface LineProps extends Pick<LogProps<unknown>, 'pressOf' | 'wordsOf'> {
  event: unknown;
  place: number;
  voided: boolean;
}

const Line = memo(function Line({ event, place, voided, pressOf, wordsOf }: LineProps) {
  const { stage, narrate } = usePresenter();
  const { shown } = stage.getState();
  const line = shown && narrate(shown, event);
  if (!line?.text) return null;
  const { seat, reasons } = line;
  const text = wordsOf?.(event, line.text) ?? line.text;
  const press = pressOf?.(event, place);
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
      {isEvent('roll', event) && <Dice roll={event} />}
    </span>
  );
  return (
    <li data-event={(event as { type: string }).type} data-voided={voided}>
      {press ? <button onClick={press}>{words}</button> : words}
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

export function Log<Event>({ label, pressOf, wordsOf }: LogProps<Event>) {
  const log = useShowing((showing) => showing.log);
  const [length, setLength] = useState(FIRST_LINES);
  const recorded = usePlayback(({ replay }) => replay?.record.dice.seedHash);
  const seedHash = useSession(({ table }) => table?.seedHash) ?? recorded;
  const voided = useMemo(() => voidedIn(log), [log]);
  const first = Math.max(0, log.length - length);
  return (
    <div role="log" aria-label={label} className="scrolls log" {...useStickToEnd(log)}>
      {first > 0 && <button onClick={() => setLength(length + MORE_LINES)}>Show earlier lines</button>}
      {first === 0 && seedHash && (
        <p className="quiet">
          All chance is fixed by a secret seed. Its hash is <code className="digits">{seedHash}</code>
        </p>
      )}
      <ol>
        {log.slice(first).map((event, index) => (
          <Line
            key={first + index}
            event={event}
            place={first + index}
            voided={voided.has(first + index)}
            pressOf={pressOf}
            wordsOf={wordsOf}
          />
        ))}
      </ol>
    </div>
  );
}
