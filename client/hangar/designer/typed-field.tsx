import { type InputHTMLAttributes, useEffect, useId, useRef, useState } from 'react';
import { isRefusal, type Refusal, refuse } from '#shared/engine/refusal';
import { name as nameSchema } from '#shared/formats/fields';
import type { Limits } from './edit';

interface FieldProps<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

interface TypedFieldProps<T> extends FieldProps<T> {
  read(text: string): T | Refusal;
  input?: InputHTMLAttributes<HTMLInputElement>;
}

/** Passes on each good value as it is typed. A bad one stays in the field, which says what is saved instead. */
function TypedField<T extends string | number>({ label, value, onChange, read, input }: TypedFieldProps<T>) {
  const [draft, setDraft] = useState<{ text: string; over: T } | null>(null);
  // The value has been changed from elsewhere, as by an undo.
  if (draft && draft.over !== value) setDraft(null);
  const outcome = draft && read(draft.text);
  const fault = isRefusal(outcome) ? outcome.refused : '';
  const field = useRef<HTMLInputElement>(null);
  const note = useId();
  useEffect(() => field.current?.setCustomValidity(fault), [fault]);

  function type(text: string) {
    const typed = read(text);
    setDraft({ text, over: isRefusal(typed) ? value : typed });
    if (!isRefusal(typed) && typed !== value) onChange(typed);
  }
  return (
    <div className="field typed">
      <label className="field">
        {label}
        <input
          {...input}
          ref={field}
          autoComplete="off"
          value={draft?.text ?? value}
          aria-invalid={fault !== ''}
          aria-describedby={fault ? note : undefined}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      {fault && (
        <span id={note} role="alert" className="small bad">
          {fault} It is still {value}.
        </span>
      )}
    </div>
  );
}

function readName(text: string): string | Refusal {
  const { data } = nameSchema.safeParse(text);
  return data ?? refuse(`A name has 1 to ${nameSchema.maxLength} characters.`);
}

export const NameField = (props: FieldProps<string>) => <TypedField {...props} read={readName} />;

export function WholeField({ limits: [min, max], ...props }: FieldProps<number> & { limits: Limits }) {
  function read(text: string): number | Refusal {
    const typed = text === '' ? NaN : Number(text);
    return Number.isInteger(typed) && typed >= min && typed <= max
      ? typed
      : refuse(`Give a whole number from ${min} to ${max}.`);
  }
  return <TypedField {...props} read={read} input={{ type: 'number', min, max }} />;
}
