import { unique } from '#shared/engine/collections';
import type { MapPiece } from '#shared/formats/map';
import type { Placing } from '#shared/protocol/lobby';
import { counted, listed } from '#shared/skirmish/figures';
import { catalogue } from '../../content';

const nameOf = ({ name, piece }: MapPiece) => name ?? catalogue.terrain.get(piece)?.name ?? piece;

function deedOf(from: MapPiece | undefined, to: MapPiece | null): string {
  if (!from) return 'added';
  if (!to) return 'removed';
  return from.piece === to.piece && String(from.at) !== String(to.at) ? 'moved' : 'changed';
}

/** Such as "moved 3 pieces", or "added a piece (Hangar)". */
export function describePlacings(terrain: MapPiece[], placings: Placing[]): string {
  const done = placings.flatMap(({ place, piece }) => {
    const from = place === null ? undefined : terrain[place];
    const subject = piece ?? from;
    return subject ? { deed: deedOf(from, piece), name: nameOf(subject) } : [];
  });
  return listed(
    unique(done.map(({ deed }) => deed)).map((deed) => {
      const names = done.filter((each) => each.deed === deed).map(({ name }) => name);
      return `${deed} ${names.length === 1 ? `a piece (${names[0]})` : counted(names.length, 'piece')}`;
    }),
  );
}
