import { RotateCcw, RotateCw } from 'lucide-react';
import { angleBetween } from '#shared/geometry/measure';
import { ALTITUDE_NAMES } from '#shared/skirmish/air/altitude';
import type { Altitude } from '#shared/skirmish/battle';
import type { GhostAdvice } from '../../battle/advisor/ghost';
import { focus } from '../../battle/focus';
import { turnDrift } from '../../battle/steering';
import { IconButton } from '../../ui/icon-button';

export function Altitudes({ altitudes, chosen }: { altitudes: Altitude[]; chosen: Altitude | null }) {
  return (
    <fieldset className="row tight" aria-label="Altitude">
      {altitudes.map((altitude) => (
        <button key={altitude} title="H" aria-pressed={altitude === chosen} onClick={() => focus({ altitude })}>
          {ALTITUDE_NAMES[altitude]}
        </button>
      ))}
    </fieldset>
  );
}

export function DriftChoice({ ghost: { drift, pose } }: { ghost: GhostAdvice }) {
  const off = drift === null ? 0 : Math.round(angleBetween(drift, pose.facing));
  return (
    <fieldset className="row tight" aria-label="Drift">
      <button aria-pressed={drift !== null && off === 0} onClick={() => focus({ drift: null })}>
        Drift ahead
      </button>
      <IconButton icon={RotateCcw} label="Drift further left" hotkey="[" onClick={() => turnDrift(15)} />
      <IconButton icon={RotateCw} label="Drift further right" hotkey="]" onClick={() => turnDrift(-15)} />
      <button title="H" aria-pressed={drift === null} onClick={() => focus({ drift: 'stopped' })}>
        Start stopped
      </button>
      {off > 0 && <span className="small">It Drifts {off}° off its facing.</span>}
    </fieldset>
  );
}
