import { unique } from '#shared/engine/collections';
import type { Miniature } from '#shared/formats/miniature';
import { familiesFor } from '#shared/skirmish/armies/designing';
import { Pick } from '../../ui/fields';
import { PaintPicker } from '../preview/paint-picker';
import { type Editing, inWords } from './edit';
import { partsOf, withFamily, withPart } from './kit-parts';
import { Section } from './section';

export function Kit({ profile, edit }: Editing) {
  const { miniature, type } = profile;
  const families = unique([...familiesFor(type), miniature.family]);
  const change = (next: Miniature, merge?: string) => edit({ ...profile, miniature: next }, merge);
  return (
    <Section title="Miniature">
      <div className="fields">
        {families.length > 1 && (
          <Pick
            label="Style"
            options={families.map((family) => [inWords(family), family])}
            value={miniature.family}
            onChange={(family) => change(withFamily(miniature, family))}
          />
        )}
        {partsOf(miniature).map(({ part, choices, chosen }) => (
          <Pick
            key={part}
            label={inWords(part)}
            options={choices.map((choice) => [inWords(choice), choice])}
            value={chosen}
            onChange={(choice) => change(withPart(miniature, part, choice))}
          />
        ))}
      </div>
      <PaintPicker
        paint={miniature.paint}
        onChange={(paint) => change({ ...miniature, paint }, `paint ${profile.id}`)}
      />
    </Section>
  );
}
