import { profileSchema } from '#shared/formats/profile';
import { LOCATION_NAMES } from '#shared/skirmish/damage/locations';
import { ArmourPick, type Era } from './armour-pick';
import { type Editing, limitsOf } from './edit';
import { WholeField } from './typed-field';

const LIMBS = ['head', 'arm', 'leg'] as const;
const INTEGRITIES = limitsOf(profileSchema.shape.locations.unwrap().shape.head.shape.integrity);

/** Those besides the Torso. */
export function Locations({ profile, edit, era }: Editing & { era: Era }) {
  const { locations } = profile;
  if (!locations) return null;
  return LIMBS.map((limb) => {
    const change = (changes: Partial<typeof locations.head>, merge?: string) =>
      edit({ ...profile, locations: { ...locations, [limb]: { ...locations[limb], ...changes } } }, merge);
    return (
      <div key={limb} className="fields thirds">
        <span />
        <ArmourPick
          label={`${LOCATION_NAMES[limb]} armour`}
          era={era}
          armour={locations[limb].armour}
          onChange={(armour) => change({ armour })}
        />
        <WholeField
          label={`${LOCATION_NAMES[limb]} Integrity`}
          limits={INTEGRITIES}
          value={locations[limb].integrity}
          onChange={(integrity) => change({ integrity }, limb)}
        />
      </div>
    );
  });
}
