import { type DragEvent, useEffect, useState } from 'react';
import type { MapPiece } from '#shared/formats/map';
import type { UnitModel } from '#shared/formats/model';
import type { Uploaded } from '#shared/protocol/assets';
import type { UnitSheet } from '#shared/skirmish/terms';
import { Dialog } from '../ui/dialog';
import { Failure, Loading } from '../ui/states';
import { droppedFiles } from './dropped-files';
import { ModelPicker } from './model-picker';
import { TerrainFitting } from './terrain-fitting';
import { UnitFitting } from './unit-fitting';
import { useSculpture } from './use-sculptures';
import { useUpload } from './use-upload';

type Purpose =
  | { use: 'terrain'; piece?: Omit<MapPiece, 'at'> | undefined; onDone(piece: Omit<MapPiece, 'at'>): void }
  | { use: 'unit'; sheet: UnitSheet; onDone(model: UnitModel): void };

type ModelDialogProps = Purpose & {
  /** Uploaded at once. */
  files?: File[] | undefined;
  onClose(): void;
};

type Chosen = Pick<Uploaded, 'hash' | 'name'> & Partial<Uploaded>;

function notesOn({ triangles, warnings = [] }: Chosen): string[] {
  if (!triangles || triangles.kept >= triangles.found) return warnings;
  const [found, kept] = [triangles.found, triangles.kept].map((count) => count.toLocaleString('en'));
  return [`Simplified from ${found} triangles to ${kept}.`, ...warnings];
}

/** Takes in a model and stands it up. A piece or sheet that has one already opens on it. Its owner closes it when done. */
export function ModelDialog(props: ModelDialogProps) {
  const { files, onClose } = props;
  const fitted = props.use === 'unit' ? props.sheet.model : props.piece?.model;
  const [given] = useState(files);
  const [chosen, setChosen] = useState<Chosen | null>(fitted && !given ? { hash: fitted.hash, name: '' } : null);
  const [hovering, setHovering] = useState(false);
  const uploading = useUpload('model', setChosen);
  const { value: sculpture, error } = useSculpture(chosen?.hash);
  const { start } = uploading;
  useEffect(() => void (given && start(given)), [given, start]);

  function hover(event: DragEvent, over: boolean) {
    event.preventDefault();
    event.stopPropagation();
    setHovering(over);
  }
  function drop(event: DragEvent) {
    hover(event, false);
    if (!event.dataTransfer.types.includes('Files')) return;
    setChosen(null);
    void start(droppedFiles(event.dataTransfer));
  }

  const back = (
    <button type="button" onClick={() => setChosen(null)}>
      Choose another
    </button>
  );
  function body() {
    if (!chosen) return <ModelPicker uploading={uploading} onPick={setChosen} />;
    if (!sculpture) {
      return (
        <>
          {error ? <Failure message={error} /> : <Loading what="the model" />}
          <div className="row">{back}</div>
        </>
      );
    }
    const fitting = { sculpture, back, hash: chosen.hash, name: chosen.name, notes: notesOn(chosen) };
    return props.use === 'unit' ? (
      <UnitFitting key={chosen.hash} {...fitting} sheet={props.sheet} onDone={props.onDone} />
    ) : (
      <TerrainFitting key={chosen.hash} {...fitting} piece={props.piece} onDone={props.onDone} />
    );
  }

  return (
    <div
      className="model-dialog"
      data-hovering={hovering || undefined}
      onDragOver={(event) => hover(event, true)}
      onDragLeave={(event) => hover(event, false)}
      onDrop={drop}
    >
      <Dialog
        title={props.use === 'unit' ? 'Your own miniature' : 'Your own terrain'}
        wide={Boolean(chosen)}
        onClose={onClose}
      >
        {body()}
      </Dialog>
    </div>
  );
}
