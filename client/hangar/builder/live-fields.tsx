import { type InputHTMLAttributes, type ReactNode, useId, useState } from 'react';
import type * as z from 'zod';
import { isRefusal, type Refusal, refuse } from '#shared/engine/refusal';
import { name as nameSchema } from '#shared/formats/fields';

interface LiveFieldProps<T> extends Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'type' | 'placeholder' | 'maxLength' | 'min' | 'max' | 'step' | 'list' | 'tabIndex'
> {
  label: ReactNode;
  value: T;
  read(typed: string): T | Refusal;
  onChange(value: T): void;
}

/** Saves as one types. What cannot be saved stays on show, with the reason, until the field is left. */
export function LiveField<T extends string | number | undefined>({
  label,
  value,
  read,
  onChange,
  ...input
}: LiveFieldProps<T>) {
  const id = useId();
  const [draft, setDraft] = useState<{ typed: string; saved: T; fault?: string } | null>(null);
  // The draft gives way to a change from elsewhere, such as an undo.
  const shown = draft?.saved === value ? draft : null;

  function type(typed: string) {
    const result = read(typed);
    if (isRefusal(result)) return setDraft({ typed, saved: value, fault: result.refused });
    setDraft({ typed, saved: result });
    if (result !== value) onChange(result);
  }

  return (
    <div className="field live-field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        dir="auto"
        autoComplete="off"
        value={shown?.typed ?? value ?? ''}
        aria-invalid={shown?.fault !== undefined}
        onChange={({ target }) => type(target.value)}
        onBlur={() => setDraft(null)}
      />
      {shown?.fault && (
        <span role="alert" className="small bad">
          {shown.fault}
        </span>
      )}
    </div>
  );
}

const LONGEST = nameSchema.maxLength ?? undefined;

interface NameProps {
  label: string;
  value: string;
  /** Names that it cannot be given. */
  taken?: string[];
  onChange(name: string): void;
}

export function RequiredName({ taken = [], ...field }: NameProps) {
  function read(typed: string) {
    const name = typed.trim();
    if (taken.includes(name)) return refuse('That name is taken.');
    return name || refuse('A name cannot be empty.');
  }
  return <LiveField<string> {...field} maxLength={LONGEST} read={read} />;
}

interface OptionalNameProps {
  label: string;
  value: string | undefined;
  placeholder?: string | undefined;
  onChange(name: string | undefined): void;
}

export function OptionalName(field: OptionalNameProps) {
  return <LiveField<string | undefined> {...field} maxLength={LONGEST} read={(typed) => typed.trim() || undefined} />;
}

interface WholeNumberProps {
  label: ReactNode;
  /** The file's own field, which sets the range. */
  schema: z.ZodNumber;
  value: number;
  /** The id of a datalist. */
  list?: string;
  onChange(value: number): void;
}

export function WholeNumber({ schema, ...field }: WholeNumberProps) {
  const { minValue, maxValue } = schema;
  const read = (typed: string) =>
    schema.safeParse(typed.trim() === '' ? NaN : Number(typed)).data ??
    refuse(`Give a whole number from ${minValue} to ${maxValue}.`);
  return (
    <LiveField<number> {...field} type="number" min={minValue ?? undefined} max={maxValue ?? undefined} read={read} />
  );
}
