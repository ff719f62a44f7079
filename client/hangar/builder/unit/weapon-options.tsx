import { priceOfChoice } from '#shared/skirmish/armies/editing/pricing';
import { toggleWeapon, weaponsOffered } from '#shared/skirmish/armies/editing/usual-load';
import { type Editing, useBuilding } from '../building';
import { Option, OptionGroup } from '../option';
import { WeaponFigures } from './weapon-figures';

export function WeaponOptions({ unit, profile, change }: Editing) {
  const { content } = useBuilding();
  const offered = weaponsOffered(profile, content);
  if (offered.length === 0) return null;
  return (
    <OptionGroup title="Weapons">
      {offered.map((weapon) => {
        const others = unit.weapons.filter((id) => id !== weapon.id);
        return (
          <Option
            key={weapon.id}
            name={weapon.name}
            mark={weapon.mount === 'mounted' && 'Mounted'}
            points={priceOfChoice(unit, content, { weapons: [...others, weapon.id] }, { weapons: others })}
            on={unit.weapons.includes(weapon.id)}
            onChange={() => change({ weapons: toggleWeapon(unit, offered, weapon.id) })}
          >
            <WeaponFigures weapon={weapon} />
          </Option>
        );
      })}
    </OptionGroup>
  );
}
