import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Profile } from '../../formats/profile';
import type { Weapon, WeaponTag } from '../../formats/weapon';
import type { Catalogue } from '../catalogue';

const TAG_POINTS = 10;

/** tag.sniper-cost, tag.volley-cost */
function weaponFrom(entry: Profile['weapons'][number], tables: Catalogue['weapons']): Weapon | Refusal {
  if (!('table' in entry)) return entry;
  const { table, sniper, volley, ...renamed } = entry;
  const generic = lookUp(tables, table, 'weapon');
  if (isRefusal(generic)) return generic;

  const weapon = { ...generic, ...renamed };
  if (sniper && weapon.class !== 'beam' && !table.endsWith('cannon'))
    return refuse(`${weapon.name}: only cannons and Beams snipe.`);
  if (sniper && weapon.kind === 'melee') return refuse(`${weapon.name}: a melee weapon cannot snipe.`);
  if (volley && (weapon.class === 'beam' || weapon.kind === 'melee'))
    return refuse(`${weapon.name}: Beams and melee weapons cannot Volley.`);
  const bought: WeaponTag[] = [...(sniper ? ['sniper' as const] : []), ...(volley ? ['volley' as const] : [])];
  return { ...weapon, tags: [...weapon.tags, ...bought], points: weapon.points + bought.length * TAG_POINTS };
}

export const weaponIdsOf = ({ weapons }: Profile): string[] =>
  weapons.map((entry) => ('table' in entry ? (entry.id ?? entry.table) : entry.id));

export function weaponsTaken(ids: string[], profile: Profile, tables: Catalogue['weapons']): Weapon[] | Refusal {
  const offered = allOrRefusal(profile.weapons.map((entry) => weaponFrom(entry, tables)));
  if (isRefusal(offered)) return offered;
  const byId = new Map(offered.map((weapon) => [weapon.id, weapon]));
  return allOrRefusal(ids.map((id) => lookUp(byId, id, `${profile.name} weapon`)));
}
