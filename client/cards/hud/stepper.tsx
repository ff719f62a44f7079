import { Minus, Plus } from 'lucide-react';

interface StepperProps {
  label: string;
  most: number;
  value: number;
  onChange(value: number): void;
}

/** A number from 1, set without typing, so that the hotkeys stay alive. */
export function Stepper({ label, most, value, onChange }: StepperProps) {
  return (
    <fieldset className="stepper" aria-label={label}>
      <button className="icon" aria-label="One fewer" disabled={value <= 1} onClick={() => onChange(value - 1)}>
        <Minus size={14} />
      </button>
      <output>{value}</output>
      <button className="icon" aria-label="One more" disabled={value >= most} onClick={() => onChange(value + 1)}>
        <Plus size={14} />
      </button>
    </fieldset>
  );
}
