import { ArrowDown, ArrowUp, Copy, Trash2 } from 'lucide-react';
import type { Army } from '#shared/formats/army';
import { moveUnit } from '#shared/skirmish/armies/editing/order';
import { duplicateUnit, hasRoom } from '#shared/skirmish/armies/editing/units';
import { IconButton } from '../../../ui/icon-button';
import { useBuilding } from '../building';

export function UnitTools({ place }: { place: number }) {
  const { army, edit, select, remove } = useBuilding();
  const [up, down] = [moveUnit(army, place, -1), moveUnit(army, place, 1)];

  function reorder(moved: Army | undefined) {
    if (!moved) return;
    edit(moved);
    select(moved.units.findIndex((unit) => unit === army.units[place]));
  }

  function duplicate() {
    edit(duplicateUnit(army, place));
    select(place + 1);
  }

  return (
    <div className="row tight">
      <IconButton icon={ArrowUp} label="Move up" disabled={!up} onClick={() => reorder(up)} />
      <IconButton icon={ArrowDown} label="Move down" disabled={!down} onClick={() => reorder(down)} />
      <IconButton icon={Copy} label="Duplicate unit" disabled={!hasRoom(army)} onClick={duplicate} />
      <IconButton icon={Trash2} label="Remove unit" onClick={() => remove(place)} />
    </div>
  );
}
