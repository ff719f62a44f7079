import { Plus } from 'lucide-react';
import type { ArmyUnit } from '#shared/formats/army';
import { hasRoom } from '#shared/skirmish/armies/editing/units';
import { weaponsOffered } from '#shared/skirmish/armies/editing/usual-load';
import { signed } from '#shared/skirmish/figures';
import { StatCard } from '../../preview/stat-card';
import { useBuilding } from '../building';
import { Pane } from '../pane';
import { WeaponFigures } from '../unit/weapon-figures';
import type { Listing } from './listings';

/** A profile from the catalogue, to look at before adding it. */
export function ProfilePane({ listing, onAdd }: { listing: Listing; onAdd(unit: ArmyUnit): void }) {
  const { army, content } = useBuilding();
  const { name, origin, profile, unit, sheet, points } = listing;
  const others = weaponsOffered(profile, content).filter(({ id }) => !unit.weapons.includes(id));
  return (
    <Pane
      label="Profile"
      subject={listing.key}
      title={name}
      points={points}
      sheet={{ ...sheet, miniature: { ...sheet.miniature, paint: army.paint ?? sheet.miniature.paint } }}
      tools={
        <button className="primary" disabled={!hasRoom(army)} onClick={() => onAdd(unit)}>
          <Plus size={16} /> Add to the army
        </button>
      }
    >
      <StatCard sheet={origin === 'stock' ? sheet : { ...sheet, profile: { ...sheet.profile, custom: origin } }} />
      {others.length > 0 && <h3>It may also take</h3>}
      {others.map((weapon) => (
        <p key={weapon.id} className="entry">
          <strong>{weapon.name}</strong>
          <span className="price">{signed(weapon.points)}</span>
          <span className="means small quiet">
            <WeaponFigures weapon={weapon} />
          </span>
        </p>
      ))}
    </Pane>
  );
}
