import { MOST_WEAPONS } from '#shared/formats/profile';
import { weaponIdsOf } from '#shared/skirmish/armies/arms';
import { withWeapon } from '#shared/skirmish/armies/design-weapons';
import { useHangar } from '../store';
import type { Editing } from './edit';
import { Offers } from './offers';
import { Section } from './section';
import { weaponOffers } from './weapon-offers';
import { WeaponRow } from './weapon-row';

export function Weapons({ profile, edit }: Editing) {
  const tables = useHangar(({ stock }) => stock.weapons);
  const isFull = profile.weapons.length >= MOST_WEAPONS;
  const offers = weaponOffers([...tables.values()], (weapon) => edit(withWeapon(profile, weapon)));
  return (
    <Section title="Weapons" action={<Offers title="Add a weapon" offers={offers} disabled={isFull} />}>
      <p className="small quiet">
        {isFull
          ? `A design lists at most ${MOST_WEAPONS} weapons.`
          : 'List all that it may take. Each unit of an army picks from these.'}
      </p>
      <ul className="entries">
        {weaponIdsOf(profile).map((id, place) => (
          <WeaponRow key={id} {...{ profile, edit, place }} />
        ))}
      </ul>
    </Section>
  );
}
