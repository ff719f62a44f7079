import { refuse } from '#shared/engine/refusal';
import { LiveField } from '../../hangar/builder/live-fields';

interface NumberInputProps {
  label: string;
  range: readonly [least: number, most: number];
  whole?: boolean;
  /** None where the selected pieces differ. */
  value: number | undefined;
  onChange(value: number): void;
}

export const AXES = 'In inches from corner A: X runs to B, and Z to C.';

export const hundredths = (value: number): number => Math.round(value * 100) / 100;

export function NumberInput({ label, range: [least, most], whole, value, onChange }: NumberInputProps) {
  function read(typed: string) {
    const number = typed.trim() === '' ? NaN : hundredths(Number(typed));
    const fits = number >= least && number <= most && (!whole || Number.isInteger(number));
    return fits ? number : refuse(`Give a ${whole ? 'whole ' : ''}number from ${least} to ${hundredths(most)}.`);
  }
  return (
    <LiveField<number | undefined>
      {...{ label, read }}
      type="number"
      min={least}
      max={most}
      step={whole ? 1 : 'any'}
      placeholder={value === undefined ? 'Mixed' : undefined}
      value={value === undefined ? value : hundredths(value)}
      onChange={(number) => number !== undefined && onChange(number)}
    />
  );
}
