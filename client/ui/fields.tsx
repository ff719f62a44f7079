import type { ReactNode } from 'react';

interface PickProps<T> {
  label: string;
  options: (readonly [label: string, value: T])[];
  value: T;
  onChange(picked: T): void;
}

export function Pick<T>({ label, options, value, onChange }: PickProps<T>) {
  function pick(index: number) {
    const option = options[index];
    if (option) onChange(option[1]);
  }
  return (
    <label className="field">
      {label}
      <select
        value={options.findIndex(([, each]) => each === value)}
        onChange={({ target }) => pick(target.selectedIndex)}
      >
        {options.map(([name], index) => (
          <option key={index} value={index}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Switch({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label className="row">
      <input type="checkbox" checked={on} onChange={({ target }) => onChange(target.checked)} />
      <span className="grow">{label}</span>
    </label>
  );
}

/** A field with a sentence under it. */
export function Explained({
  means,
  urgent,
  children,
}: {
  means: string | undefined;
  urgent?: boolean;
  children: ReactNode;
}) {
  return (
    <div className="field">
      {children}
      <span className={`small ${urgent ? 'warning' : 'quiet'}`}>{means}</span>
    </div>
  );
}

interface NumberFieldProps {
  label: string;
  range: readonly [least: number, most: number];
  value: number;
  onChange(value: number): void;
}

/** What is typed stays as typed. Its form will not submit until that is a whole number in range. */
export function NumberField({ label, range: [least, most], value, onChange }: NumberFieldProps) {
  return (
    <label className="field">
      <span>
        {label}{' '}
        <span className="quiet small">
          {least} to {most}
        </span>
      </span>
      <input
        type="number"
        required
        min={least}
        max={most}
        defaultValue={value}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </label>
  );
}
