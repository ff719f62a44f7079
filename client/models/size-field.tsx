interface SizeFieldProps {
  /** The size in words. */
  reading: string;
  value: number;
  range: readonly [least: number, most: number];
  /** Those out of range are not offered. */
  presets: Record<string, number>;
  onChange(value: number): void;
}

const STEPS_A_DOUBLING = 24;

const stepOf = (value: number) => Math.round(Math.log2(value) * STEPS_A_DOUBLING);

/** Each step of the slider is the same share larger, so small sizes are as easy to hit as large ones. */
export function SizeField({ reading, value, range: [least, most], presets, onChange }: SizeFieldProps) {
  const offered = Object.entries(presets).filter(([, size]) => size >= least && size <= most);
  return (
    <fieldset className="size-field">
      <legend>
        Size <span className="quiet">{reading}</span>
      </legend>
      <input
        type="range"
        aria-label="Size"
        aria-valuetext={reading}
        min={stepOf(least)}
        max={stepOf(most)}
        value={stepOf(value)}
        onChange={({ target }) =>
          onChange(Math.min(most, Math.max(least, 2 ** (target.valueAsNumber / STEPS_A_DOUBLING))))
        }
      />
      <div className="row">
        {offered.map(([name, size]) => (
          <button
            key={name}
            type="button"
            aria-pressed={Math.abs(size / value - 1) < 0.005}
            onClick={() => onChange(size)}
          >
            {name}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
