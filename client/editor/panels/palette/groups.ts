import type { PieceKind, Theatre } from '#shared/formats/map';

export const SPACE_KINDS = ['asteroid', 'asteroid-belt', 'debris-field', 'wreck', 'hulk'];

// prettier-ignore
const GROUPS: Record<string, string[]> = {
  Town: ['house', 'townhouse', 'store', 'apartments', 'offices', 'skyscraper', 'hospital', 'barn', 'ruins', 'rubble'],
  Country: ['woods', 'hill', 'crag', 'ridge', 'field', 'ravine'],
  Military: ['bunker', 'hangar', 'tower', 'emplacement', 'ammo-dump', 'wall', 'trench', 'crater', 'minefield'],
  Industry: ['factory', 'warehouse', 'fuel-tank', 'containers', 'barge', 'block'],
  Water: ['river', 'shallows', 'lake', 'pond', 'marsh', 'dock'],
  Roads: ['road', 'track', 'bridge', 'runway', 'yard'],
  Space: SPACE_KINDS,
};

const groupOf = ({ id }: PieceKind) => Object.keys(GROUPS).find((name) => GROUPS[name]?.includes(id)) ?? 'Other';

const wordsFor = (kind: PieceKind) =>
  [kind.name, kind.id, groupOf(kind), kind.ground, kind.water && 'water', kind.conceals && 'conceals']
    .filter(Boolean)
    .join(' ')
    .toLowerCase();

/** The kinds that match every word of a search, under their headings. In space, its own come first. */
export function grouped(kit: Iterable<PieceKind>, theatre: Theatre, search = ''): [string, PieceKind[]][] {
  const words = search.toLowerCase().split(/\s+/);
  const found = [...kit].filter(
    (kind) => kind.form !== 'model' && words.every((word) => wordsFor(kind).includes(word)),
  );
  const headings = new Set([...(theatre === 'space' ? ['Space'] : []), ...Object.keys(GROUPS), 'Other']);
  return [...headings]
    .map((heading): [string, PieceKind[]] => [heading, found.filter((kind) => groupOf(kind) === heading)])
    .filter(([, kinds]) => kinds.length > 0);
}
