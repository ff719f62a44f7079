import { Minus, Plus } from 'lucide-react';
import type { MouseEvent } from 'react';

interface StepperProps {
  label: string;
  least?: number;
  most: number;
  value: number;
  onChange(value: number): void;
}

/** The prompt drops all but the first of a quick run of clicks, so the rest are counted as the button comes up. */
const onEachPress = (act: () => void) => ({
  onClick: ({ detail }: MouseEvent) => detail <= 1 && act(),
  onMouseUp: ({ detail, button }: MouseEvent) => detail > 1 && button === 0 && act(),
});

/** A number that is set without typing, so that the hotkeys stay alive. */
export function Stepper({ label, least = 1, most, value, onChange }: StepperProps) {
  return (
    <fieldset className="stepper" aria-label={label}>
      <button
        className="icon"
        aria-label="One fewer"
        disabled={value <= least}
        {...onEachPress(() => onChange(value - 1))}
      >
        <Minus size={14} />
      </button>
      <output>{value}</output>
      <button
        className="icon"
        aria-label="One more"
        disabled={value >= most}
        {...onEachPress(() => onChange(value + 1))}
      >
        <Plus size={14} />
      </button>
    </fieldset>
  );
}
