import { refuse, type Refusal } from '../../engine/refusal';
import { keyOf } from '../loose-names';
import { isUnitRow, nameOf, rowOf } from './entry';
import { attribute, type Element, everyElement } from './xml';

/** A catalogue names its game system only by this. */
const COMMUNITY_SYSTEM = '65de-b573-588d-4d3e';
const GAME = 'Mobile Suit Skirmish';

export const isSystem = ({ name }: Element): boolean => name === 'gameSystem';

export const systemIdOf = (root: Element): string => attribute(root, isSystem(root) ? 'id' : 'gameSystemId');

export const whichSystem = (root: Element): string =>
  systemIdOf(root) === COMMUNITY_SYSTEM
    ? `${GAME}.gstz`
    : `the .gst or .gstz file whose id is ${systemIdOf(root).slice(0, 40)}`;

/** A file is ours by its system's id or name, or by the figures that its units have. */
export function whyForeign(root: Element, others: Element[]): Refusal | undefined {
  const system = [root, ...others].find((other) => isSystem(other) && systemIdOf(other) === systemIdOf(root));
  const game = system ? nameOf(system) : attribute(root, 'gameSystemName').slice(0, 100);
  if (systemIdOf(root) === COMMUNITY_SYSTEM || keyOf(game).includes(keyOf(GAME))) return undefined;
  const rows = [root, system ?? root].flatMap(everyElement).filter(({ name }) => name === 'profile');
  if (rows.map(rowOf).some(isUnitRow)) return undefined;
  // A catalogue of bare links may be for any game, and is told which file it needs.
  if (!game && rows.length === 0) return undefined;
  return refuse(`The file is for a different game${game && `, ${game}`}. Sortie reads only ${GAME} data.`);
}
