import { type ReactNode, useId } from 'react';
import { signed } from '#shared/skirmish/figures';

interface OptionProps {
  name: string;
  /** Makes it one of a set, of which one is picked. */
  among?: string;
  mark?: string | false | undefined;
  points?: number | undefined;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
  children?: ReactNode;
}

/** Something that a unit may take, with its price and what it does. The whole row takes the click. */
export function Option({ name, among, mark, points, on, disabled, onChange, children }: OptionProps) {
  const id = useId();
  return (
    <label className="unit-option">
      <input
        type={among ? 'radio' : 'checkbox'}
        name={among}
        aria-label={name}
        aria-describedby={`${id}-price ${id}-means`}
        checked={on}
        disabled={disabled}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>
        <strong>{name}</strong> {mark && <span className="builder-tag">{mark}</span>}
      </span>
      <span id={`${id}-price`} className="price">
        {points !== undefined && (points === 0 ? 'free' : signed(points))}
      </span>
      <span id={`${id}-means`} className="means small quiet">
        {children}
      </span>
    </label>
  );
}

export function OptionGroup({ title, children }: { title: string; children: ReactNode }) {
  return (
    <fieldset className="option-group">
      <legend>
        <h3>{title}</h3>
      </legend>
      {children}
    </fieldset>
  );
}
