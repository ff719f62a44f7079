import { X } from 'lucide-react';
import { useEffect, useRef } from 'react';
import { present } from '#shared/engine/present';
import { isLeader } from '#shared/skirmish/armies/groups';
import { titleOfPilot } from '#shared/skirmish/characters/ranks';
import { counted } from '#shared/skirmish/figures';
import { ONE_CLICK } from '../../../ui/one-click';
import { useBuilding } from '../building';
import { Remarks } from '../remarks';

export function UnitRow({ place, isSelected }: { place: number; isSelected: boolean }) {
  const { army, survey, select, remove } = useBuilding();
  const { unit, name, sheet, swarms, points, problems } = present(survey.lines[place], 'a unit');
  const row = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isSelected) row.current?.scrollIntoView({ block: 'nearest' });
  }, [isSelected]);

  const { rank } = unit.pilot;
  const pilot = [titleOfPilot(unit.pilot, army.faction), unit.pilot.name ?? (rank && `(rank ${rank})`)]
    .filter(Boolean)
    .join(' ');
  const load = sheet?.weapons.map((weapon) => weapon.name).join(', ') || 'No weapons';
  const marks = [
    unit.commander && 'Commander',
    sheet && isLeader(sheet) && 'Leader',
    unit.commando && 'Commandos',
    unit.sd && 'SD',
    sheet?.launcher && swarms > 0 && counted(swarms, 'swarm'),
    sheet?.profile.custom,
  ].filter((mark) => typeof mark === 'string');

  return (
    <div ref={row} className="army-unit" data-current={isSelected}>
      <button className="entry" aria-current={isSelected} onClick={() => select(place)}>
        <span>
          <strong dir="auto">{name}</strong>{' '}
          {marks.map((mark) => (
            <span key={mark} className="builder-tag">
              {mark}
            </span>
          ))}
        </span>
        <span className="price">{points}</span>
        {pilot && <bdi className="means small">{pilot}</bdi>}
        {sheet && <span className="means small quiet">{unit.name ? `${sheet.profile.name}: ${load}` : load}</span>}
      </button>
      <button
        className="icon"
        aria-label={`Remove ${name}`}
        title="Remove"
        {...ONE_CLICK}
        onClick={() => remove(place)}
      >
        <X size={14} />
      </button>
      <Remarks label={`Problems of ${name}`} problems={problems} />
    </div>
  );
}
