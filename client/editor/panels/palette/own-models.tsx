import { Box, Upload } from 'lucide-react';
import { cachedByIdentity } from '#shared/engine/collections';
import type { MapPiece } from '#shared/formats/map';
import type { TerrainModel } from '#shared/formats/model';
import type { Sculpture } from '../../../models/sculpture';
import { cellOf, stanceSheet } from '../../../models/stance-sheet';
import { useSculpture } from '../../../models/use-sculptures';
import { useBench } from '../../bench';
import type { Template } from '../../edits/layout';
import { askForModel } from '../model-import';
import { PlaceButton } from './place-button';

const sheetOf = cachedByIdentity((sculpture: Sculpture) => ({ url: stanceSheet(sculpture) }));

function OwnThumbnail({ hash, up, turn }: TerrainModel) {
  const { value: sculpture } = useSculpture(hash);
  const url = sculpture && sheetOf(sculpture).url;
  if (!url) return <Box size={28} />;
  return (
    <span
      className="own-thumbnail"
      style={{ backgroundImage: `url(${url})`, backgroundPosition: cellOf({ up, turn }) }}
    />
  );
}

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
              <span className="thumbnail">{piece.model && <OwnThumbnail {...piece.model} />}</span>
            </PlaceButton>
          ))}
        </div>
      )}
    </>
  );
}
