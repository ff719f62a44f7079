import { useRef, type ReactNode } from 'react';

interface FileButtonProps {
  /** File endings. Without them it picks a folder. */
  accept?: string[];
  multiple?: boolean;
  disabled?: boolean;
  onPick(files: File[]): void;
  children: ReactNode;
}

export function FileButton({ accept, multiple, disabled, onPick, children }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  function pick(picker: HTMLInputElement) {
    const files = [...(picker.files ?? [])];
    // Or picking the same file again would raise no event.
    picker.value = '';
    if (files.length > 0) onPick(files);
  }
  return (
    <>
      <button disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        {...(accept ? { accept: accept.join() } : { webkitdirectory: '' })}
        onChange={({ target }) => pick(target)}
      />
    </>
  );
}
