import type { Weapon } from '#shared/formats/weapon';
import { reachOf, weaponTermsOf } from '../preview/sheet-facts';
import { Tick } from './boxes';
import { weaponBoxesOf } from './tracks';

const HEADINGS = ['Weapon', 'Range', 'Dice', 'ACC', 'CRIT', 'DAM', 'Tags', 'State'];

export function WeaponTable({ weapons }: { weapons: Weapon[] }) {
  return (
    <table>
      <thead>
        <tr>
          {HEADINGS.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weapons.map((weapon, index) => (
          <tr key={index}>
            <th scope="row">{weapon.name}</th>
            <td>{reachOf(weapon)}</td>
            <td>{weapon.dice}</td>
            <td>{weapon.accuracy}+</td>
            <td>{weapon.critical === null ? '–' : `${weapon.critical}+`}</td>
            <td>{weapon.damage}</td>
            <td>
              {[
                ...(weapon.mount === 'mounted' ? ['Mounted'] : []),
                ...weaponTermsOf(weapon).map(([name]) => name),
              ].join(', ')}
            </td>
            <td>
              {weaponBoxesOf(weapon).map((box) => (
                <Tick key={box}>{box}</Tick>
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
