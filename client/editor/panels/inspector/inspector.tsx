import { X } from 'lucide-react';
import { useState } from 'react';
import type { MapPiece } from '#shared/formats/map';
import { counted } from '#shared/skirmish/figures';
import { OptionalName } from '../../../hangar/builder/live-fields';
import { IconButton } from '../../../ui/icon-button';
import { ModelDialog } from '../../../models/model-dialog';
import { commit, useBench } from '../../bench';
import { changed } from '../../edits/arranging';
import { selectPieces } from '../../state';
import { inspect, shared, withRules, type Inspected } from './inspected';
import { PlacementFields } from './placement-fields';
import { RuleFields } from './rule-fields';

function Refit({ piece, index }: Inspected) {
  const bench = useBench();
  const [isOpen, setOpen] = useState(false);
  function refit({ model, size }: Omit<MapPiece, 'at'>) {
    commit(
      bench,
      changed(bench, [index], (before) => ({ ...before, model, size })),
    );
    setOpen(false);
  }
  return (
    <>
      <button onClick={() => setOpen(true)}>Refit the model</button>
      {isOpen && <ModelDialog use="terrain" piece={piece} onDone={refit} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Inspector() {
  const bench = useBench();
  const { selection } = bench;
  const pieces = inspect(bench.pieces, selection, bench.kit);
  const [first, second] = pieces;
  if (!first) return null;

  function edit(change: (piece: Inspected) => MapPiece, merge?: string) {
    const edited = new Map(pieces.map((each) => [each.index, change(each)]));
    const terrain = bench.pieces.map((piece, index) => edited.get(index) ?? piece);
    commit(bench, terrain, merge && `${merge} ${selection}`);
  }

  return (
    <section className="editor-inspector" aria-label="Selection">
      <header className="row">
        <h2 className="grow">{second ? counted(pieces.length, 'piece') : first.kind.name}</h2>
        <IconButton icon={X} label="Select nothing" hotkey="Esc" onClick={() => selectPieces([], bench.pieces)} />
      </header>
      <div className="editor-scroll stack">
        <PlacementFields pieces={pieces} />
        <div className="row">
          <h3 className="grow">Rules</h3>
          {pieces.some(({ piece }) => piece.rules) && (
            <button className="small" onClick={() => edit(({ piece }) => ({ ...piece, rules: undefined }))}>
              Reset to the kind’s own
            </button>
          )}
        </div>
        <RuleFields
          pieces={pieces}
          set={(changes, merge) => edit((each) => withRules(each, changes(each.rules)), merge)}
        />
        <OptionalName
          label="Piece name"
          placeholder={shared(pieces, ({ piece, kind }) => piece.name ?? kind.name) ?? 'Mixed'}
          value={shared(pieces, ({ piece }) => piece.name)}
          onChange={(name) => edit(({ piece }) => ({ ...piece, name }), 'name')}
        />
        {!second && first.piece.model && <Refit {...first} />}
      </div>
    </section>
  );
}
