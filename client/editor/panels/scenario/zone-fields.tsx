import type { BattleMap } from '#shared/formats/map';
import type { ScenarioSide } from '#shared/formats/scenario';
import { hundredths, NumberInput } from '../number-input';
import { boundsOf } from './zones';

interface ZoneFieldsProps {
  zone: ScenarioSide['zone'];
  table: BattleMap['table'];
  onChange(zone: ScenarioSide['zone']): void;
}

/** A stretch of a table's side. One that is moved or grown past the edge slides back, or is cut short. */
const between = (from: number, length: number, edge: number) =>
  [hundredths(from), hundredths(Math.min(edge, from + length))] as const;

export function ZoneFields({ zone, table, onChange }: ZoneFieldsProps) {
  const bounds = boundsOf(zone);
  function set(changes: Partial<typeof bounds>) {
    const { x, z, width, depth } = { ...bounds, ...changes };
    const [left, right] = between(changes.width ? Math.min(x, table.width - width) : x, width, table.width);
    const [front, back] = between(changes.depth ? Math.min(z, table.depth - depth) : z, depth, table.depth);
    onChange([
      [left, front],
      [right, back],
    ]);
  }
  const field = (label: string, key: keyof typeof bounds, least: number, most: number) => (
    <NumberInput label={label} range={[least, most]} value={bounds[key]} onChange={(to) => set({ [key]: to })} />
  );
  return (
    <div className="editor-columns">
      {field('Zone from X', 'x', 0, table.width - 1)}
      {field('Zone from Z', 'z', 0, table.depth - 1)}
      {field('Zone width', 'width', 1, table.width)}
      {field('Zone depth', 'depth', 1, table.depth)}
    </div>
  );
}
