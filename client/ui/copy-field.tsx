import { useId, useRef, useState, type ReactNode } from 'react';

/** Any children stand beside its button. */
export function CopyField({ label, value, children }: { label: ReactNode; value: string; children?: ReactNode }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    input.current?.select();
    // Over plain http there is no clipboard API, but the old command still copies a selection.
    await navigator.clipboard?.writeText(value).catch(() => undefined);
    if (document.execCommand('copy') || navigator.clipboard) setCopied(value);
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="row">
        <input id={id} ref={input} className="grow" readOnly value={value} onFocus={({ target }) => target.select()} />
        <button type="button" onClick={copy}>
          {copied === value ? 'Copied' : 'Copy'}
        </button>
        {children}
      </div>
    </div>
  );
}
