import type { Pilot } from '#shared/formats/army';
import { abilities } from '#shared/skirmish/abilities/all';
import { useBuilding } from '../building';
import { OptionGroup } from '../option';

const picksOf = ({ traits, mods = [], heroics = [] }: Pilot) =>
  [...traits, ...mods, ...heroics].map((id) => abilities.get(id)?.name).join(', ');

export function AcePicker({ pilot, onPick }: { pilot: Pilot; onPick(pilot: Pilot): void }) {
  const others = useBuilding().aces.filter((ace) => ace.pilot.name !== pilot.name);
  if (others.length === 0) return null;
  return (
    <OptionGroup title="Ready-made aces">
      {others.map(({ id, pilot: ace }) => (
        <button key={id} className="entry ace" aria-label={`Make ${ace.name} the pilot`} onClick={() => onPick(ace)}>
          <strong>{ace.name}</strong>
          <span className="price">Rank {ace.rank}</span>
          <span className="means small quiet">{picksOf(ace)}</span>
        </button>
      ))}
    </OptionGroup>
  );
}
