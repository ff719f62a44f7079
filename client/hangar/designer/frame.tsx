import { profileSchema } from '#shared/formats/profile';
import { unitTypes } from '#shared/skirmish/types/all';
import { GLOSSARY } from '../../hud/glossary';
import { Explained } from '../../ui/fields';
import { type Editing, limitsOf } from './edit';
import { Protection, Shield } from './protection';
import { Section } from './section';
import { Speed } from './speed';
import { WholeField } from './typed-field';

export function Frame(editing: Editing) {
  const { profile, edit } = editing;
  const { isSuit } = unitTypes[profile.type];
  return (
    <Section title="Speed and armour">
      <Speed {...editing} />
      <Protection {...editing} />
      {(isSuit || profile.shield) && <Shield {...editing} />}
      {(!isSuit || profile.transport > 0) && (
        <div className="fields thirds">
          <Explained means={GLOSSARY.transport}>
            <WholeField
              label="Transport slots"
              limits={limitsOf(profileSchema.shape.transport.unwrap())}
              value={profile.transport}
              onChange={(transport) => edit({ ...profile, transport }, 'transport')}
            />
          </Explained>
        </div>
      )}
    </Section>
  );
}
