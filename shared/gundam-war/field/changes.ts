import { sum } from '../../engine/collections';
import type { Board, Change, Laid } from '../board';

/** Every survey goes through them all, so cards that hand them out must not be able to stall a table. */
export const MOST_CHANGES = 50;

export const isFull = ({ changes = [] }: Laid): boolean => sum(changes.map(({ times }) => times)) >= MOST_CHANGES;

/** A repeat of the newest change is counted, so that a text played over and over does not fill the card. */
export function addChange(board: Board, laid: Laid, change: Omit<Change, 'since' | 'times'>): void {
  const changes = laid.changes ?? [];
  const spelling = ({ gain, until, source, coin }: typeof change) => JSON.stringify([gain, until, source, coin]);
  const last = changes.at(-1);
  const isRepeat = last !== undefined && spelling(last) === spelling(change);
  const added = { ...change, since: board.clock++, times: isRepeat ? last.times + 1 : 1 };
  laid.changes = [...(isRepeat ? changes.slice(0, -1) : changes), added];
}

export function dropChanges(laid: Laid, until: Change['until']): void {
  const kept = laid.changes?.filter((change) => change.until !== until) ?? [];
  if (kept.length > 0) laid.changes = kept;
  else delete laid.changes;
}
