import type { Weapon } from '#shared/formats/weapon';
import { weaponFiguresOf, weaponTermsOf } from '../../preview/sheet-facts';

export function WeaponFigures({ weapon }: { weapon: Weapon }) {
  return (
    <>
      {weaponFiguresOf(weapon)}
      {weaponTermsOf(weapon).map(([name, means], index) => (
        <span key={index} title={means}>
          {' · '}
          {name}
        </span>
      ))}
    </>
  );
}
