import { counted } from '#shared/skirmish/figures';
import { useBench } from '../bench';
import { useCommands } from '../commands';
import { kindOf } from '../edits/layout';
import { SELECT, selectPieces, setTool } from '../state';

const tenths = (inches: number) => Math.round(inches * 10) / 10;

/** A native list, so that the arrows, Shift, Ctrl and typing a name all select as they do anywhere. */
export function PieceList() {
  const { pieces, selection, kit } = useBench();
  const remove = useCommands().delete;
  if (pieces.length === 0) return <p className="quiet">There is nothing on the table yet.</p>;
  function select(options: HTMLOptionElement[]) {
    setTool(SELECT);
    selectPieces(
      options.map(({ index }) => index),
      pieces,
    );
  }
  return (
    <label className="field editor-list">
      {counted(pieces.length, 'piece')} on the table
      <select
        onKeyDown={({ key }) => key === 'Delete' && remove.enabled && remove.run()}
        multiple
        value={selection.map(String)}
        onChange={({ target }) => select([...target.selectedOptions])}
      >
        {pieces.map((piece, index) => (
          <option key={index} value={index}>
            {piece.name ?? kindOf(piece, kit).name} at {piece.at.map(tenths).join(', ')}
            {piece.elevation ? `, ${tenths(piece.elevation)}″ up` : ''}
          </option>
        ))}
      </select>
    </label>
  );
}
