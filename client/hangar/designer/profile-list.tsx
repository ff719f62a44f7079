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
      <div className="profiles scrolling" role="radiogroup" aria-label="Profile">
        {found.map((profile, index) => (
          <label key={`${profile.id} ${index}`} className="row">
            <input type="radio" name="profile" checked={profile === picked} onChange={() => onPick(profile)} />
            <span className="grow">
              {profile.name}
              <span className="small quiet">{kindOf(profile)}</span>
            </span>
          </label>
        ))}
      </div>
    </section>
  );
}
