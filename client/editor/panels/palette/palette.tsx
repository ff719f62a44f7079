import { Hand, Lasso, Spline } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { PieceKind } from '#shared/formats/map';
import { useHangar } from '../../../hangar/state';
import { useDesk } from '../../desk';
import { canBeOutlined, canRun } from '../../edits/drawing';
import { SELECT, setTool, useEditor } from '../../state';
import { grouped } from './groups';
import { OwnModels } from './own-models';
import { PlaceButton } from './place-button';
import { Thumbnail } from './thumbnail';
import { takeThumbnails } from './thumbnails';

const LONGEST_SEARCH = 40;

const WAYS = {
  place: { name: 'Place', icon: Hand, takes: () => true, means: 'Pick a piece, then click the table.' },
  outline: { name: 'Outline', icon: Lasso, takes: canBeOutlined, means: 'Pick a kind, then draw round its area.' },
  run: { name: 'Run', icon: Spline, takes: canRun, means: 'Pick a road or a river, then draw where it goes.' },
};

function DrawButton({ way, kind: { id, name } }: { way: 'outline' | 'run'; kind: PieceKind }) {
  const isInHand = useEditor(({ tool }) => tool.kind === way && tool.piece === id);
  return (
    <button
      className="editor-tile"
      aria-pressed={isInHand}
      onClick={() => setTool(isInHand ? SELECT : { kind: way, piece: id })}
    >
      <Thumbnail kind={id} />
      {name}
    </button>
  );
}

export function Palette() {
  const kit = useHangar(({ stock }) => stock.terrain);
  const { theatre } = useDesk().scenario.map.table;
  const [search, setSearch] = useState('');
  const [way, setWay] = useState<keyof typeof WAYS>('place');
  const groups = grouped([...kit.values()].filter(WAYS[way].takes), theatre, search);

  useEffect(() => {
    // Without WebGL the tiles still have their names, and the table itself says what is wrong.
    takeThumbnails(grouped(kit.values(), theatre).flatMap(([, kinds]) => kinds)).catch(() => undefined);
  }, [kit, theatre]);

  function choose(picked: typeof way) {
    setWay(picked);
    setTool(SELECT);
  }

  return (
    <>
      <div className="stack tight">
        <fieldset className="editor-choices" aria-label="How to lay it">
          {Object.entries(WAYS).map(([id, { name, icon: Icon }]) => (
            <button key={id} aria-pressed={id === way} onClick={() => choose(id as typeof way)}>
              <Icon size={15} /> {name}
            </button>
          ))}
        </fieldset>
        <p className="small quiet">{WAYS[way].means}</p>
      </div>
      <input
        type="search"
        aria-label="Search the pieces"
        placeholder="Search the pieces"
        maxLength={LONGEST_SEARCH}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {way === 'place' && <OwnModels search={search} />}
      {groups.map(([heading, kinds]) => (
        <div key={heading} className="stack tight">
          <h3>{heading}</h3>
          <div className="editor-tiles">
            {kinds.map((kind) =>
              way === 'place' ? (
                <PlaceButton key={kind.id} piece={{ piece: kind.id, rotation: 0 }} name={kind.name}>
                  <Thumbnail kind={kind.id} />
                </PlaceButton>
              ) : (
                <DrawButton key={kind.id} {...{ way, kind }} />
              ),
            )}
          </div>
        </div>
      ))}
      {groups.length === 0 && <output className="quiet">No kind of piece matches that.</output>}
    </>
  );
}
