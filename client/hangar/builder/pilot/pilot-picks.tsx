import type { Pilot } from '#shared/formats/army';
import { abilitiesOfKind } from '#shared/skirmish/abilities/all';
import { toggled } from '#shared/skirmish/armies/editing/units';
import { heroicsTaken, MOST_HEROIC, slotsOf } from '#shared/skirmish/characters/ranks';
import type { Sheet } from '#shared/skirmish/terms';
import { unitTypes } from '#shared/skirmish/types/all';
import { PickShelf } from './pick-shelf';

interface PilotPicksProps {
  pilot: Pilot;
  sheet: Sheet;
  onChange(changes: Partial<Pilot>): void;
}

export function PilotPicks({ pilot, sheet, onChange }: PilotPicksProps) {
  const slots = slotsOf(pilot);
  const { takesMods, name: typeName } = unitTypes[sheet.type];
  const shelves = [
    { title: 'Traits', kind: 'trait', field: 'traits', most: slots.traits },
    { title: 'Modifications', kind: 'mod', field: 'mods', most: takesMods ? slots.mods : 0 },
    { title: 'Heroic traits', kind: 'heroic', field: 'heroics', most: MOST_HEROIC.traits },
    { title: 'Heroic modifications', kind: 'heroic-mod', field: 'heroics', most: takesMods ? MOST_HEROIC.mods : 0 },
  ] as const;
  return (
    <div className="stack tight">
      {shelves.map(({ title, kind, field, most }) => (
        <PickShelf
          key={kind}
          title={title}
          rules={[...abilitiesOfKind(kind).values()]}
          taken={pilot[field] ?? []}
          most={most}
          isPriced={field === 'heroics'}
          onToggle={(id) => onChange({ [field]: toggled(pilot[field], id) })}
        />
      ))}
      <p className="small quiet">
        Heroic levels: {heroicsTaken(pilot).levels} of {MOST_HEROIC.levels}. Higher ranks open more slots.{' '}
        {!takesMods && `The type ${typeName} takes no modifications.`}
      </p>
    </div>
  );
}
