import type { Duration } from '../formats/ms-war-card';
import { allInPlay, type Board, type Change, type Laid } from './board';

/** Like changes from one source are added up, so that no card can make the list grow without end. */
export function addChange(laid: Laid, change: Change): void {
  const changes = laid.changes ?? [];
  const like = changes.find(
    ({ source, until, keyword }) => source === change.source && until === change.until && keyword === change.keyword,
  );
  const total = change.keyword ? change : { ...change, clash: (like?.clash ?? 0) + (change.clash ?? 0) };
  laid.changes = [...changes.filter((each) => each !== like), total];
}

export function expire(board: Board, duration: Duration): void {
  for (const laid of allInPlay(board).concat(...board.sides.map(({ zones }) => zones.rebels))) {
    if (!laid.changes) continue;
    const changes = laid.changes.filter(({ until }) => until !== duration);
    if (changes.length > 0) laid.changes = changes;
    else delete laid.changes;
  }
}
