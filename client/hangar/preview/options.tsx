import type { Profile } from '#shared/formats/profile';
import type { Weapon } from '#shared/formats/weapon';
import { abilities } from '#shared/skirmish/abilities/all';
import { SHIELDS } from '#shared/skirmish/attack/shields';

/** What a profile offers beyond what its sheet shows. */
export function Options({ profile, spare }: { profile: Profile; spare: Weapon[] }) {
  const { abilities: listed, manual = [], shieldChoices = [] } = profile;
  const names = [
    ...spare.map(({ name }) => name),
    ...shieldChoices.map(({ size }) => `${SHIELDS[size].name} shield`),
    ...listed.filter(({ optional }) => optional).map(({ id }) => abilities.get(id)?.name ?? id),
    ...manual.filter(({ optional }) => optional).map(({ name }) => name),
  ];
  if (names.length === 0) return null;
  return <p className="small quiet">Not counted here, but on offer to an army: {names.join(', ')}.</p>;
}
