import { useState } from 'react';
import type { Profile } from '#shared/formats/profile';
import { factionName } from '#shared/skirmish/armies/factions';
import { counted } from '#shared/skirmish/figures';
import { unitTypes } from '#shared/skirmish/types/all';
import { matches } from './search';

interface ProfileListProps {
  profiles: Profile[];
  picked: Profile;
  onPick(profile: Profile): void;
}

const kindOf = ({ type, faction }: Profile) => `${unitTypes[type].name} · ${factionName(faction)}`;

export function ProfileList({ profiles, picked, onPick }: ProfileListProps) {
  const [query, setQuery] = useState('');
  const found = profiles.filter((profile) => matches(query, profile.name, kindOf(profile)));
  return (
    <section className="card stack profile-list" aria-label="Profiles">
      <label className="field">
        Search profiles
        <input type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
      </label>
      <output className="small quiet">
        {found.length} of {counted(profiles.length, 'profile')}
      </output>
      <ul className="choices scrolling">
        {found.map((profile, index) => (
          <li key={`${profile.id} ${index}`}>
            <button type="button" aria-pressed={profile === picked} onClick={() => onPick(profile)}>
              <b>{profile.name}</b>
              <span className="small quiet">{kindOf(profile)}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
