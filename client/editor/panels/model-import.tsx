import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { notify } from '../../session/session';
import { droppedFiles } from '../../models/dropped-files';
import { ModelDialog } from '../../models/model-dialog';
import { useBench } from '../bench';
import type { Template } from '../edits/layout';
import { addInTheMiddle } from './palette/place-button';

const useAsking = create<{ asked: { files: File[] | undefined } | null }>(() => ({ asked: null }));

export const askForModel = (files?: File[]): void => useAsking.setState({ asked: { files } });

const close = () => useAsking.setState({ asked: null });

/** Whether files are being held over the page. An open dialog takes its own. */
function useDroppedFiles(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes('Files')) return;
      const isOurs = !event.defaultPrevented && !document.querySelector('dialog[open]');
      // Or the browser would leave the editor to show the file.
      event.preventDefault();
      setOver(isOurs && event.type === 'dragover');
      if (isOurs && event.type === 'drop')
        droppedFiles(event.dataTransfer).then(askForModel, (error: Error) => notify(error.message));
    }
    const listening = new AbortController();
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, listening);
    return () => {
      listening.abort();
      close();
    };
  }, []);
  return isOver;
}

/** The dialog for a player's own terrain, opened by the palette's button or by dropping files anywhere. */
export function ModelImport() {
  const bench = useBench();
  const asked = useAsking((state) => state.asked);
  const isOver = useDroppedFiles();
  function add(piece: Template) {
    addInTheMiddle(bench, piece);
    close();
  }
  if (asked) return <ModelDialog use="terrain" files={asked.files} onDone={add} onClose={close} />;
  return isOver && <p className="editor-drop">Drop a GLB, glTF, STL or OBJ to add it as terrain</p>;
}
