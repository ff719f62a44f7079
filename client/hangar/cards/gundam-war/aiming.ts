import type { Deed } from '#shared/formats/gundam-war/effects';
import { patched } from '#shared/formats/patched';
import { isRecord } from '#shared/formats/read-file';

/** Gives each deed within a card a target just when one of its effects needs one. */
export function withAims<Part>(part: Part): Part {
  if (Array.isArray(part)) return part.map(withAims) as Part;
  if (!isRecord(part)) return part;
  if (!('effects' in part))
    return Object.fromEntries(Object.entries(part).map(([name, value]) => [name, withAims(value)])) as Part;
  const deed = part as Part & Deed;
  const isAimed = deed.effects.some((effect) => 'on' in effect && effect.on === 'target');
  return patched<Deed>(deed, { target: isAimed ? (deed.target ?? { types: ['unit'] }) : undefined }) as Part;
}
