import { MapPin, X } from 'lucide-react';
import type { MouseEvent } from 'react';
import type { ScenarioSide } from '#shared/formats/scenario';
import type { UnitSheet } from '#shared/skirmish/terms';
import { IconButton } from '../../../ui/icon-button';
import { useDesk } from '../../desk';
import { SELECT, setTool, useEditor } from '../../state';
import { NumberInput } from '../number-input';
import { boundsOf } from './zones';

type Placed = NonNullable<ScenarioSide['placed']>[number];

interface PlacingProps {
  side: ScenarioSide;
  seat: number;
  sheets: UnitSheet[];
  set(changes: Partial<ScenarioSide>, merge?: string): void;
}

function UnitRow({ side, seat, set, unit, name }: PlacingProps & { unit: number; name: string }) {
  const { width, depth } = useDesk().scenario.map.table;
  const isInHand = useEditor(({ tool }) => tool.kind === 'unit' && tool.side === seat && tool.unit === unit);
  const placed = side.placed?.find((each) => each.unit === unit);
  const others = side.placed?.filter((each) => each !== placed) ?? [];
  const put = (pose: Placed) => set({ placed: [...others, pose] }, `unit ${unit}`);

  function take({ detail: clicks }: MouseEvent) {
    if (clicks > 0 || placed) return setTool(isInHand ? SELECT : { kind: 'unit', side: seat, unit });
    // A key cannot point at the table, so the unit starts in the middle of its zone.
    const zone = boundsOf(side.zone);
    put({ unit, at: [zone.x + zone.width / 2, zone.z + zone.depth / 2], facing: 0 });
  }

  return (
    <li className="stack tight">
      <div className="row tight">
        <bdi className="grow">{name}</bdi>
        <button aria-label={`${placed ? 'Move' : 'Place'} ${name}`} aria-pressed={isInHand} onClick={take}>
          <MapPin size={14} /> {placed ? 'Move' : 'Place'}
        </button>
        {placed && (
          <IconButton
            icon={X}
            label={`Take ${name} off the table`}
            onClick={() => set({ placed: others.length > 0 ? others : undefined })}
          />
        )}
      </div>
      {placed && (
        <fieldset className="editor-columns three" aria-label={name}>
          <NumberInput
            label="X"
            range={[0, width]}
            value={placed.at[0]}
            onChange={(x) => put({ ...placed, at: [x, placed.at[1]] })}
          />
          <NumberInput
            label="Z"
            range={[0, depth]}
            value={placed.at[1]}
            onChange={(z) => put({ ...placed, at: [placed.at[0], z] })}
          />
          <NumberInput
            label="Facing °"
            range={[0, 360]}
            value={placed.facing}
            onChange={(facing) => put({ ...placed, facing })}
          />
        </fieldset>
      )}
    </li>
  );
}

export function Placing(props: PlacingProps) {
  const { side, sheets } = props;
  return (
    <details>
      <summary>
        Pre-place units: {side.placed?.length ?? 0} of {sheets.length}
      </summary>
      <ul className="stack tight">
        {sheets.map(({ name }, unit) => (
          <UnitRow key={unit} {...props} unit={unit} name={`${unit + 1}. ${name}`} />
        ))}
      </ul>
    </details>
  );
}
