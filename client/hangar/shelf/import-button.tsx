import { Upload } from 'lucide-react';
import { useRef } from 'react';
import { importIntoHangar, useImport } from './importing';
import { useDropping } from './use-dropping';

const importDropped = ({ files }: DataTransfer) => void importIntoHangar([...files]);

export function ImportButton() {
  const input = useRef<HTMLInputElement>(null);
  const busy = useImport((state) => state.busy);
  const isOver = useDropping(importDropped);

  function pick(picker: HTMLInputElement) {
    const files = [...(picker.files ?? [])];
    // Or picking the same file again, once mended, would raise no event.
    picker.value = '';
    void importIntoHangar(files);
  }

  return (
    <>
      <button disabled={busy} onClick={() => input.current?.click()}>
        <Upload size={16} /> Import files
      </button>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        aria-label="Files to import"
        onChange={({ target }) => pick(target)}
      />
      {isOver && <div className="drop-veil">Drop the files to import them</div>}
    </>
  );
}
