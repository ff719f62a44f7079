import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward, X } from 'lucide-react';
import { memo } from 'react';
import { isEvent } from '#shared/engine/events';
import type { Seat } from '#shared/engine/game';
import type { Replay } from '#shared/engine/replay';
import { playback, usePlayback } from '../session/playback';
import type { Presenter } from '../session/presenter';
import { IconButton } from '../ui/icon-button';

/** The steps that a viewer is most likely to look for. */
export interface Highlights {
  /** What one is called, such as "kill". */
  name: string;
  marks: { step: number; seat: Seat | undefined; title: string }[];
}

/** Only for the eye and the pointer: a keyboard has the two buttons beside it. */
const Marks = memo(function Marks({ marks, last }: Pick<Highlights, 'marks'> & { last: number }) {
  return (
    <div className="kill-marks" aria-hidden>
      {marks.map(({ step, seat, title }, index) => (
        <span
          key={index}
          data-side={seat}
          title={title}
          style={{ left: `${(step / last) * 100}%` }}
          onPointerUp={() => playback.show(step)}
        >
          <X size={12} strokeWidth={3} />
        </span>
      ))}
    </div>
  );
});

function captionAt({ record, moments }: Replay, step: number, { narrate }: Presenter): string | undefined {
  const view = moments[step]?.view;
  const deeds = record.steps[step]?.events.filter((event) => !isEvent('roll', event) && !isEvent('answered', event));
  return view && deeds?.map((event) => narrate(view, event).text).find(Boolean);
}

interface TransportProps {
  replay: Replay;
  presenter: Presenter;
  highlights: Highlights;
}

export function Transport({ replay, presenter, highlights: { name, marks } }: TransportProps) {
  const { step, playing } = usePlayback();
  const last = replay.moments.length - 1;
  const [previous, next] = [marks.findLast((mark) => mark.step < step), marks.find((mark) => mark.step > step)];
  return (
    <>
      <div className="scrubber">
        <Marks marks={marks} last={last} />
        <input
          type="range"
          aria-label="Step"
          min={0}
          max={last}
          value={step}
          onChange={({ target }) => playback.seek(target.valueAsNumber)}
        />
      </div>
      <div className="row tight">
        <IconButton
          icon={ChevronFirst}
          label={`Previous ${name}`}
          disabled={!previous}
          onClick={() => previous && playback.show(previous.step)}
        />
        <IconButton icon={StepBack} label="Step back" hotkey="," disabled={step === 0} onClick={playback.back} />
        <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onClick={playback.toggle} />
        <IconButton icon={StepForward} label="Step on" hotkey="." disabled={step === last} onClick={playback.forward} />
        <IconButton
          icon={ChevronLast}
          label={`Next ${name}`}
          disabled={!next}
          onClick={() => next && playback.show(next.step)}
        />
        <span className="small step-count">
          {step} of {last}
        </span>
      </div>
      <p className="small quiet step-caption">{captionAt(replay, step, presenter)}</p>
    </>
  );
}
