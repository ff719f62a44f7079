import { isRefusal } from '#shared/engine/refusal';
import type { AbilityTaken, Profile } from '#shared/formats/profile';
import { figuresOfEntry } from '#shared/skirmish/armies/design-weapons';
import { mayJoin, UNALIGNED } from '#shared/skirmish/armies/factions';
import type { Ability } from '#shared/skirmish/hooks/rule';
import { Pick, Switch } from '../../ui/fields';
import { useContent } from '../preview/use-content';
import { toggled } from './edit';

interface DesignationsProps {
  profile: Profile;
  taken: AbilityTaken;
  names: NonNullable<Ability['names']>;
  onChange(changes: Partial<AbilityTaken>): void;
}

interface NamedPickProps {
  label: string;
  among: { id: string; name: string }[];
  id: string | undefined;
  onChange(id: string | undefined): void;
}

function NamedPick({ label, among, id, onChange }: NamedPickProps) {
  const options = among.map((each) => [each.name, each.id] as const);
  const isPicked = among.some((each) => each.id === id);
  return (
    <Pick label={label} options={isPicked ? options : [['Pick one', id], ...options]} value={id} onChange={onChange} />
  );
}

/** The weapons, and any friend, that an ability applies to. */
export function Designations({ profile, taken, names, onChange }: DesignationsProps) {
  const content = useContent();
  const weapons = profile.weapons.flatMap((entry) => {
    const weapon = figuresOfEntry(profile, entry, content.weapons);
    return isRefusal(weapon) ? [] : weapon;
  });
  if (names === 'weapons') {
    const picked = (taken.weapons ?? []).filter((id) => weapons.some((weapon) => weapon.id === id));
    return (
      <div role="group" aria-label="Designated weapons" className="row spaced across">
        Designated weapons:
        {weapons.map(({ id, name }) => (
          <Switch
            key={id}
            label={name}
            on={picked.includes(id)}
            onChange={(on) => onChange({ weapons: toggled(picked, id, on) })}
          />
        ))}
      </div>
    );
  }
  const friends = [...content.profiles.values()]
    .filter((friend) => friend.id === taken.friend || profile.faction === UNALIGNED || mayJoin(friend, profile.faction))
    .toSorted((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <NamedPick
        label="Designated weapon"
        among={weapons}
        id={taken.weapon}
        onChange={(weapon) => onChange({ weapon })}
      />
      {names === 'weapon-and-friend' && (
        <NamedPick
          label="Designated friend"
          among={friends}
          id={taken.friend}
          onChange={(friend) => onChange({ friend })}
        />
      )}
    </>
  );
}
