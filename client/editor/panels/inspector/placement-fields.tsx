import { LONGEST_TABLE_SIDE } from '#shared/formats/fields';
import { HIGHEST_ELEVATION } from '#shared/formats/map';
import { snapFacing } from '#shared/geometry/measure';
import { commit, useBench } from '../../bench';
import { changed, moved, turned } from '../../edits/arranging';
import { elevationOf, pivotOf, sizeOf, withElevation, isFlat } from '../../edits/layout';
import { AXES, NumberInput } from '../number-input';
import { shared, type Inspected } from './inspected';

const SMALLEST = 0.1;

export function PlacementFields({ pieces }: { pieces: Inspected[] }) {
  const bench = useBench();
  const { selection, table, kit } = bench;
  const middle = pivotOf(pieces.map(({ piece }) => piece));
  const solid = pieces.filter((each) => !each.isFlat);
  const rotation = shared(pieces, ({ piece }) => snapFacing(piece.rotation));
  const edit = (field: string, edited: Parameters<typeof commit>[1]) => commit(bench, edited, `${field} ${selection}`);

  const position = (label: string, axis: 'x' | 'z', edge: number) => (
    <NumberInput
      label={label}
      range={[0, edge]}
      value={middle[axis]}
      onChange={(to) => edit(axis, moved(bench, selection, { x: 0, z: 0, [axis]: to - middle[axis] }))}
    />
  );

  function size(label: string, axis: number, of: Inspected[]) {
    const resize = (to: number) =>
      changed(
        bench,
        of.map(({ index }) => index),
        (piece) => ({ ...piece, size: sizeOf(piece, kit).with(axis, to) as Inspected['size'] }),
      );
    return (
      <NumberInput
        label={label}
        range={[SMALLEST, LONGEST_TABLE_SIDE]}
        value={shared(of, (each) => each.size[axis])}
        onChange={(to) => edit(label, resize(to))}
      />
    );
  }

  const turn = (to: number) =>
    pieces.length === 1
      ? turned(bench, selection, to - (rotation ?? 0))
      : changed(bench, selection, (piece) => ({ ...piece, rotation: snapFacing(to) }));
  const lift = (to: number) =>
    changed(bench, selection, (piece) => (isFlat(piece, kit) ? piece : withElevation(piece, to)));

  return (
    <div className="editor-columns three">
      {position('X', 'x', table.width)}
      {position('Z', 'z', table.depth)}
      <NumberInput label="Turn °" range={[-360, 360]} value={rotation} onChange={(to) => edit('turn', turn(to))} />
      {size('Width', 0, pieces)}
      {size('Depth', 2, pieces)}
      {solid.length > 0 && (
        <>
          {size('Height', 1, solid)}
          <NumberInput
            label="Elevation"
            range={[0, HIGHEST_ELEVATION]}
            value={shared(solid, ({ piece }) => elevationOf(piece))}
            onChange={(to) => edit('elevation', lift(to))}
          />
        </>
      )}
      <p className="editor-axes small quiet">{AXES}</p>
    </div>
  );
}
