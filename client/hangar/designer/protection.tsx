import { useState } from 'react';
import { unique } from '#shared/engine/collections';
import { profileSchema, SHIELD_SIZES, type ShieldSize } from '#shared/formats/profile';
import { withArmour } from '#shared/skirmish/armies/designing';
import { ERAS, integrityFor, SHIELD_LENGTHS } from '#shared/skirmish/armies/guide';
import { SHIELDS } from '#shared/skirmish/attack/shields';
import { poolInWords } from '#shared/skirmish/figures';
import { Pick } from '../../ui/fields';
import { ArmourPick, type Era } from './armour-pick';
import { type Editing, limitsOf, wholesIn } from './edit';
import { Locations } from './locations';
import { WholeField } from './typed-field';

function Integrity({ profile, edit }: Editing) {
  const { integrity, armour, locations } = profile;
  const change = (picked: number) => edit({ ...profile, integrity: picked }, locations && 'torso');
  if (locations) {
    const limits = limitsOf(profileSchema.shape.integrity);
    return <WholeField label="Torso Integrity" limits={limits} value={integrity} onChange={change} />;
  }
  const { least, usual, most } = integrityFor(armour);
  function judged(each: number): string {
    if (each < least || each > most) return 'not in the guide';
    return each === usual ? 'usual for its armour' : each < usual ? 'fragile' : 'a hero’s machine';
  }
  const options = unique([...wholesIn([least, most]), integrity]);
  return (
    <Pick
      label="Integrity"
      options={options.map((each) => [`${each}, ${judged(each)}`, each])}
      value={integrity}
      onChange={change}
    />
  );
}

/** The era only names the grades, so no file keeps it. */
export function Protection({ profile, edit }: Editing) {
  const [era, setEra] = useState<Era>('early');
  return (
    <>
      <div className="fields thirds">
        <Pick
          label="Era"
          options={Object.entries(ERAS).map(([id, name]) => [name, id as Era])}
          value={era}
          onChange={setEra}
        />
        <ArmourPick
          label={profile.locations ? 'Torso armour' : 'Armour'}
          era={era}
          armour={profile.armour}
          onChange={(armour) => edit(withArmour(profile, armour))}
        />
        <Integrity profile={profile} edit={edit} />
      </div>
      <Locations profile={profile} edit={edit} era={era} />
    </>
  );
}

function shieldOption(size: ShieldSize): [string, ShieldSize] {
  const { name, integrity, points, ...pool } = SHIELDS[size];
  return [
    `${name}: ${SHIELD_LENGTHS[size].toLowerCase()} (${poolInWords(pool)}, Integrity ${integrity}, ${points} points)`,
    size,
  ];
}

export function Shield({ profile, edit }: Editing) {
  return (
    <Pick
      label="Shield"
      options={[['None', null], ...SHIELD_SIZES.map(shieldOption)]}
      value={profile.shield}
      onChange={(shield) => edit({ ...profile, shield })}
    />
  );
}
