import { msWarCardSchema, type Filter } from '#shared/formats/ms-war-card';
import { patched } from '#shared/formats/patched';
import { TYPE_NAMES, ZONE_NAMES } from '#shared/ms-war/names';
import { Maybe, numbersFrom, optionsOf, Words } from '../small-fields';
import { KEYWORD_OPTIONS } from './vocabulary';

const PLACES = optionsOf({
  'dry-dock': ZONE_NAMES['dry-dock'],
  factory: ZONE_NAMES.factory,
  rebels: ZONE_NAMES.rebels,
  chain: 'Effect Chain',
});
const SIDES = optionsOf({ own: 'Friendly', enemy: 'Enemy' });
const ROLES = optionsOf({ attacking: 'Attacking', defending: 'Defending', battling: 'Battling', docked: 'Docked' });

interface FilterProps {
  legend: string;
  filter: Filter;
  /** It asks only what is printed on a card, as a search does. */
  printed?: boolean;
  onChange(filter: Filter): void;
}

export function FilterFields({ legend, filter, printed, onChange }: FilterProps) {
  const field = <Key extends keyof Filter>(key: Key) => ({
    value: filter[key],
    onChange: (value: Filter[Key]) => onChange(patched(filter, { [key]: value })),
  });
  return (
    <fieldset className="small-fields">
      <legend>{legend}</legend>
      {!printed && <Maybe label="Whose" none="Either" options={SIDES} {...field('side')} />}
      <Maybe label="Of type" options={optionsOf(TYPE_NAMES)} {...field('type')} />
      {!printed && <Maybe label="Where" none="In play" options={PLACES} {...field('in')} />}
      {!printed && <Maybe label="Doing" none="Anything" options={ROLES} {...field('role')} />}
      <Maybe label="With keyword" options={KEYWORD_OPTIONS} {...field('keyword')} />
      <Maybe label="Cost at most" options={numbersFrom(0, 20)} {...field('costAtMost')} />
      <Words label="Of corps" placeholder="Any" schema={msWarCardSchema.shape.corps} {...field('corps')} />
    </fieldset>
  );
}
