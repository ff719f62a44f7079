import { abilitiesOnOffer, withAbility } from '#shared/skirmish/armies/designing';
import { MOST_BUILT_ABILITIES } from '#shared/skirmish/armies/guide';
import { GLOSSARY } from '../../hud/glossary';
import { priceInWords } from './ability-price';
import { AbilityRow } from './ability-row';
import type { Editing } from './edit';
import { Offers } from './offers';
import { RemoveButton } from './remove-button';
import { Section } from './section';

/** What the guide has no step for. It comes with a copied profile, and can only be kept or dropped. */
function Inherited({ name, text, onRemove }: { name: string; text: string; onRemove(): void }) {
  return (
    <li className="row">
      <p className="grow">
        <b>{name}</b> <span className="small quiet">{text}</span>
      </p>
      <RemoveButton name={name} onClick={onRemove} />
    </li>
  );
}

export function Abilities({ profile, edit }: Editing) {
  const { launcher, ...unlaunching } = profile;
  const { abilities, manual = [] } = profile;
  const isFull = abilities.length >= MOST_BUILT_ABILITIES;
  const offers = abilitiesOnOffer(profile).map((rule) => ({
    name: rule.name,
    price: priceInWords(rule),
    detail: rule.summary,
    take: () => edit(withAbility(profile, rule)),
  }));
  return (
    <Section title="Abilities" action={<Offers title="Add an ability" offers={offers} disabled={isFull} />}>
      <p className="small quiet">
        It has {abilities.length} of the {MOST_BUILT_ABILITIES} that the guide allows. A flaw gives points back, and
        counts as one.
      </p>
      <ul className="entries">
        {abilities.map(({ id }, place) => (
          <AbilityRow key={`${id} ${place}`} {...{ profile, edit, place }} />
        ))}
        {manual.map(({ name, text }, place) => (
          <Inherited
            key={place}
            name={`${name} (manual)`}
            text={text}
            onRemove={() => edit({ ...profile, manual: manual.toSpliced(place, 1) })}
          />
        ))}
        {launcher && <Inherited name="Launcher" text={GLOSSARY.launcher} onRemove={() => edit(unlaunching)} />}
      </ul>
    </Section>
  );
}
