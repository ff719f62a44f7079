import { isRefusal } from '#shared/engine/refusal';
import type { Ace, ArmyUnit } from '#shared/formats/army';
import type { Profile } from '#shared/formats/profile';
import { abilities } from '#shared/skirmish/abilities/all';
import { pointsWithSwarms } from '#shared/skirmish/armies/editing/pricing';
import { usualLoad, weaponsOffered } from '#shared/skirmish/armies/editing/usual-load';
import { whyUnfit } from '#shared/skirmish/armies/roster';
import { type Content, sheetFor } from '#shared/skirmish/armies/sheet';
import type { UnitSheet } from '#shared/skirmish/terms';
import { unitTypes } from '#shared/skirmish/types/all';

type Origin = 'stock' | 'designed' | 'imported';

/** A profile as the catalogue offers it: with its usual load, ready to add. */
export interface Listing {
  key: string;
  name: string;
  /** The heading that it is listed under. */
  shelf: string;
  origin: Origin;
  profile: Profile;
  unit: ArmyUnit;
  sheet: UnitSheet;
  points: number;
  /** What a search looks in. */
  words: string;
}

export interface Filter {
  search: string;
  shelf: string | undefined;
  origin: Origin | undefined;
  theatre: 'space' | 'planet' | undefined;
}

export const NO_FILTER: Filter = { search: '', shelf: undefined, origin: undefined, theatre: undefined };

const ACES = 'Ace';

export const SHELVES = [...Object.values(unitTypes).map(({ name }) => name), ACES];

/** Case, accents and punctuation do not count, so "zgok" finds the Z’Gok. */
const plain = (text: string) =>
  text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\s]/gu, '');

function listingOf(profile: Profile, content: Content, isStock: boolean, ace?: Ace): Listing | undefined {
  const unit = {
    ...usualLoad(profile, content),
    ...(ace && { pilot: ace.pilot }),
    ...(ace?.paint && { paint: ace.paint }),
  };
  const [sheet, points] = [sheetFor(unit, content), pointsWithSwarms(unit, content)];
  if (isRefusal(sheet) || points === undefined) return undefined;
  const name = ace?.pilot.name ?? profile.name;
  const shelf = ace ? ACES : unitTypes[profile.type].name;
  const origin = isStock ? 'stock' : profile.source === undefined ? 'designed' : 'imported';
  const parts = [
    ...weaponsOffered(profile, content),
    ...profile.abilities.flatMap(({ id }) => abilities.get(id) ?? []),
  ];
  const words = plain(
    [name, shelf, ...[profile, ...parts, ...(profile.manual ?? [])].map((part) => part.name)].join(' '),
  );
  return { key: ace ? `ace ${ace.id}` : profile.id, name, shelf, origin, profile, unit, sheet, points, words };
}

const collator = new Intl.Collator('en', { numeric: true });

const known = new WeakMap<Profile, Listing | undefined>();

/** By name. A swarm comes only with its launcher, so it is not listed. */
export function listProfiles(content: Content, stock: Content): Listing[] {
  return [...content.profiles.values()]
    .filter(({ type }) => type !== 'swarm')
    .flatMap((profile) => {
      // A launcher's price depends on another profile too, so it is not remembered.
      if (profile.launcher || !known.has(profile))
        known.set(profile, listingOf(profile, content, stock.profiles.get(profile.id) === profile));
      return known.get(profile) ?? [];
    })
    .toSorted((a, b) => collator.compare(a.name, b.name));
}

export const listAces = (aces: Ace[], content: Content): Listing[] =>
  aces.flatMap((ace) => {
    const profile = content.profiles.get(ace.profile);
    return (profile && listingOf(profile, content, true, ace)) ?? [];
  });

export function filtered(listings: Listing[], { search, shelf, origin, theatre }: Filter): Listing[] {
  const wanted = plain(search).split(/\s+/);
  return listings.filter(
    (listing) =>
      wanted.every((word) => listing.words.includes(word)) &&
      (!shelf || listing.shelf === shelf) &&
      (!origin || listing.origin === origin) &&
      (!theatre || !whyUnfit([listing.sheet], theatre)),
  );
}
