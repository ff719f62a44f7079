import { cachedByIdentity } from '../engine/collections';
import type { Dealer } from './play';

/**
 * Every table on a server waits while one is ruled on, so the effects that one command sets off may look at only so
 * many cards. A fair game stays far below it.
 */
const MOST_LOOKS = 150_000;

/** For each player. Each continuous text that means or counts other cards looks at them all, so only so many apply. */
export const MOST_SWEEPS = 16;

export const OVERWORKED = 'too much has happened at once';

/** A dealer lasts for one command. */
const workOf = cachedByIdentity<Dealer, { looks: number }>(() => ({ looks: 0 }));

export function addWork(play: Dealer, looks: number): void {
  workOf(play).looks += looks;
}

export const isOverworked = (play: Dealer): boolean => workOf(play).looks > MOST_LOOKS;
