import { useId, useState } from 'react';
import { MOST_POINTS } from '#shared/protocol/limits';
import { listed } from '#shared/skirmish/figures';
import type { ChoicesProps } from './choices';
import { hasAllies, sharedOut, teamLimits } from './limits';

const USUAL_LIMITS = [1000, 1500, 2000, 3000, 5000];

interface PointsInputProps {
  label: string;
  value: number | undefined;
  describedBy?: string;
  onChange(points: number): void;
}

/** What is typed counts as soon as it is a limit. Anything else stays as typed, and its form will not submit. */
export function PointsInput({ label, value, describedBy, onChange }: PointsInputProps) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <label className="field">
      {label}
      <input
        type="number"
        required
        min={1}
        max={MOST_POINTS}
        aria-describedby={describedBy}
        value={typed ?? value ?? ''}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={({ target }) => target.validity.valid && setTyped(null)}
      />
    </label>
  );
}

export function LimitField({ choices, choose }: ChoicesProps) {
  const explanation = useId();
  // A button starts the field afresh, whatever was left typed in it.
  const [presses, setPresses] = useState(0);
  const totals = teamLimits(choices);
  const limit = totals.length === 1 ? totals[0] : undefined;
  const set = (points: number) => choose({ limits: sharedOut(choices.teams, points) });
  function press(points: number) {
    set(points);
    setPresses(presses + 1);
  }
  const means = hasAllies(choices.teams)
    ? 'For each team. Its sides’ limits may differ, so long as they add up to this.'
    : 'For each side. Any army that costs no more can be taken.';
  return (
    <div className="field">
      <div className="row limit-field">
        <PointsInput key={presses} label="Points limit" value={limit} describedBy={explanation} onChange={set} />
        {USUAL_LIMITS.map((points) => (
          <button key={points} type="button" aria-pressed={points === limit} onClick={() => press(points)}>
            {points}
          </button>
        ))}
      </div>
      <span id={explanation} className={`small ${limit ? 'quiet' : 'warning'}`}>
        {limit ? means : `The teams have ${listed(totals.map(String))} points. Type or pick a limit to even them out.`}
      </span>
    </div>
  );
}
