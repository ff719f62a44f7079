import { useId, type ReactNode } from 'react';
import { useCopy } from './use-copy';

/** Any children stand beside its button. */
export function CopyField({ label, value, children }: { label: ReactNode; value: string; children?: ReactNode }) {
  const id = useId();
  const { field, copy, isCopied } = useCopy<HTMLInputElement>(value);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input id={id} ref={field} className="grow" readOnly value={value} onFocus={({ target }) => target.select()} />
        <button type="button" onClick={copy}>
          {isCopied ? 'Copied' : 'Copy'}
        </button>
        {children}
      </div>
    </div>
  );
}
