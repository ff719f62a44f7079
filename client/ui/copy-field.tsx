import { useId, useRef, useState } from 'react';

export function CopyField({ label, value }: { label: string; value: string }) {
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
      </div>
    </div>
  );
}
