import { Box, Upload } from 'lucide-react';
import type { MapPiece } from '#shared/formats/map';
import { useBench } from '../../bench';
import type { Template } from '../../edits/layout';
import { askForModel } from '../model-import';
import { PlaceButton } from './place-button';

/** The first piece made of each model, without what belongs to its place. */
function modelsOn(pieces: MapPiece[]): Template[] {
  const first = new Map<string, Template>();
  for (const { at: _at, elevation: _elevation, ...piece } of pieces) {
    if (piece.model && !first.has(piece.model.hash)) first.set(piece.model.hash, { ...piece, rotation: 0 });
  }
  return [...first.values()];
}

export function OwnModels({ search }: { search: string }) {
  const wanted = search.trim().toLowerCase();
  const models = modelsOn(useBench().pieces).filter(({ name = '' }) => name.toLowerCase().includes(wanted));
  return (
    <>
      <button title="GLB, glTF, STL or OBJ. You can also drop files on the editor." onClick={() => askForModel()}>
        <Upload size={16} /> Your own model
      </button>
      {models.length > 0 && (
        <div className="editor-tiles">
          {models.map((piece) => (
            <PlaceButton key={piece.model?.hash} piece={piece} name={piece.name ?? 'Own model'}>
              <span className="thumbnail">
                <Box size={28} />
              </span>
            </PlaceButton>
          ))}
        </div>
      )}
    </>
  );
}
