import { type ReactNode, useRef } from 'react';
import './models.css';

interface ChooseFilesProps {
  label: string;
  accept: string;
  multiple?: boolean;
  onChoose(files: File[]): void;
  icon: ReactNode;
}

export function ChooseFiles({ label, accept, multiple, onChoose, icon }: ChooseFilesProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {icon} {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        {...{ accept, multiple }}
        onChange={({ target }) => {
          const files = [...(target.files ?? [])];
          // Or choosing the same file again would go unheard.
          target.value = '';
          if (files.length > 0) onChoose(files);
        }}
      />
    </>
  );
}

export function UploadProgress({ sent, onCancel }: { sent: number; onCancel(): void }) {
  return (
    <div className="upload-progress row">
      <div className="field grow">
        <output>{sent < 1 ? 'Uploading…' : 'Converting…'}</output>
        {sent < 1 ? <progress aria-label="Uploading" value={sent} /> : <progress aria-label="Converting" />}
      </div>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}
