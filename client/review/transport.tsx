import { ChevronFirst, ChevronLast, Pause, Play, StepBack, StepForward, X } from 'lucide-react';
import { memo, useMemo } from 'react';
import { narrate } from '#shared/skirmish/narration';
import type { Replay } from '#shared/skirmish/review/replay';
import { lossesIn, type Loss } from '#shared/skirmish/review/report';
import { findUnit, nameOf } from '#shared/skirmish/units';
import { playback, usePlayback } from '../session/playback';
import { shownBattle } from '../battle/stage';
import { IconButton } from '../ui/icon-button';

/** Only for the eye and the pointer: a keyboard has the two buttons beside it. */
const KillMarks = memo(function KillMarks({ losses, last }: { losses: Loss[]; last: number }) {
  const battle = shownBattle();
  return (
    <div className="kill-marks" aria-hidden>
      {losses.map(({ step, unit }, index) => (
        <span
          key={index}
          data-side={findUnit(battle, unit)?.seat}
          title={nameOf(battle, { id: unit })}
          style={{ left: `${(step / last) * 100}%` }}
          onPointerUp={() => playback.show(step)}
        >
          <X size={12} strokeWidth={3} />
        </span>
      ))}
    </div>
  );
});

export function Transport({ replay }: { replay: Replay }) {
  const { step, playing } = usePlayback();
  const losses = useMemo(() => lossesIn(replay), [replay]);
  const last = replay.moments.length - 1;
  const opening = replay.record.steps[step]?.events.find(({ type }) => type !== 'roll' && type !== 'answered');
  const [previous, next] = [losses.findLast((loss) => loss.step < step), losses.find((loss) => loss.step > step)];
  return (
    <>
      <div className="scrubber">
        <KillMarks losses={losses} last={last} />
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
          label="Previous kill"
          disabled={!previous}
          onClick={() => previous && playback.show(previous.step)}
        />
        <IconButton icon={StepBack} label="Step back" hotkey="," disabled={step === 0} onClick={playback.back} />
        <IconButton icon={playing ? Pause : Play} label={playing ? 'Pause' : 'Play'} onClick={playback.toggle} />
        <IconButton icon={StepForward} label="Step on" hotkey="." disabled={step === last} onClick={playback.forward} />
        <IconButton
          icon={ChevronLast}
          label="Next kill"
          disabled={!next}
          onClick={() => next && playback.show(next.step)}
        />
        <span className="small step-count">
          {step} of {last}
        </span>
      </div>
      <p className="small quiet step-caption">{opening && narrate(shownBattle().terms, opening).text}</p>
    </>
  );
}
