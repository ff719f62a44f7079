import { unique } from '#shared/engine/collections';
import { DESIGNED_TYPES, withType } from '#shared/skirmish/armies/designing';
import { factionName, FACTIONS, UNALIGNED } from '#shared/skirmish/armies/factions';
import type { Sheet } from '#shared/skirmish/terms';
import { unitTypes } from '#shared/skirmish/types/all';
import { Explained, Pick, Switch } from '../../ui/fields';
import { type Fact, UNIT_TAGS } from '../preview/sheet-facts';
import { type Editing, toggled } from './edit';
import { Section } from './section';
import { NameField } from './typed-field';

const TAGS = Object.entries(UNIT_TAGS) as [Sheet['tags'][number], Fact][];

export function Identity({ profile, edit }: Editing) {
  const { name, faction, type, tags } = profile;
  return (
    <Section title="Unit">
      <div className="fields thirds">
        <NameField label="Name" value={name} onChange={(typed) => edit({ ...profile, name: typed }, 'name')} />
        <Pick
          label="Faction"
          options={unique([...FACTIONS.keys(), UNALIGNED, faction]).map((id) => [factionName(id), id])}
          value={faction}
          onChange={(picked) => edit({ ...profile, faction: picked })}
        />
        <Pick
          label="Type"
          options={unique([...DESIGNED_TYPES, type]).map((id) => [unitTypes[id].name, id])}
          value={type}
          onChange={(picked) => edit(withType(profile, picked))}
        />
      </div>
      {type !== 'suit' && <p className="small quiet">{unitTypes[type].summary}</p>}
      <div className="fields thirds" role="group" aria-label="Tags">
        {TAGS.map(([tag, [label, means]]) => (
          <Explained key={tag} means={means}>
            <Switch
              label={label}
              on={tags.includes(tag)}
              onChange={(on) => edit({ ...profile, tags: toggled(tags, tag, on) })}
            />
          </Explained>
        ))}
      </div>
    </Section>
  );
}
