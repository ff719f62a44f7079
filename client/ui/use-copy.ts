import { useRef, useState } from 'react';

/** For a button that copies the value shown in a field. */
export function useCopy<Field extends HTMLInputElement | HTMLTextAreaElement>(value: string) {
  const field = useRef<Field>(null);
  const [copied, setCopied] = useState<string>();

  async function copy() {
    field.current?.select();
    // Over plain http there is no clipboard API, but the old command still copies a selection.
    await navigator.clipboard?.writeText(value).catch(() => undefined);
    if (document.execCommand('copy') || navigator.clipboard) setCopied(value);
  }

  return { field, copy, isCopied: copied === value };
}
