import { Upload } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { importIntoHangar, useImport } from './importing';

/** Whether files are being held over the page. They may be dropped anywhere on it. */
function useDropping(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || (event.type === 'dragleave' && event.relatedTarget !== null));
      if (event.type === 'drop') void importIntoHangar([...event.dataTransfer.files]);
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) {
      addEventListener(type, onDrag, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver;
}

export function ImportButton() {
  const input = useRef<HTMLInputElement>(null);
  const busy = useImport((state) => state.busy);
  const isOver = useDropping();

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
