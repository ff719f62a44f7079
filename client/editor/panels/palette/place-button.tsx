import type { MouseEvent, ReactNode } from 'react';
import { commit, useBench, type Bench } from '../../bench';
import { added } from '../../edits/arranging';
import type { Template } from '../../edits/layout';
import { SELECT, setTool, useEditor } from '../../state';

export function addInTheMiddle(bench: Bench, piece: Template): void {
  setTool(SELECT);
  commit(bench, added(bench.pieces, [{ ...piece, at: [bench.table.width / 2, bench.table.depth / 2] }]));
}

/** A pointer takes the piece in hand. A key, which cannot point at the table, sets it down in the middle. */
export function PlaceButton({ piece, name, children }: { piece: Template; name: string; children: ReactNode }) {
  const bench = useBench();
  const isInHand = useEditor(
    ({ tool }) =>
      tool.kind === 'place' && tool.piece.piece === piece.piece && tool.piece.model?.hash === piece.model?.hash,
  );
  function take({ detail: clicks }: MouseEvent) {
    if (clicks === 0) addInTheMiddle(bench, piece);
    else setTool(isInHand ? SELECT : { kind: 'place', piece });
  }
  return (
    <button className="editor-tile" aria-pressed={isInHand} onClick={take}>
      {children}
      <bdi>{name}</bdi>
    </button>
  );
}
