import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { matchFrom } from '#shared/engine/match';
import { skirmish } from '#shared/skirmish/game';
import { ComputerPlay } from '../../server/tables/computer-play';
import { at, battle, north, south } from '../support/battle';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const GRACE_MS = 1000;

/** The first seat is to act, and someone else has just asked the computer to play it. */
function handedOver({ campaign = null, otherBot = null } = {}) {
  const { state } = battle({ gm: at(30, 10, north), zaku: at(36, 60, south) });
  const seats = [
    { seat: 0, bot: 'greedy', stand_in_from: Date.now() + GRACE_MS },
    { seat: 1, bot: otherBot, stand_in_from: null },
  ];
  let isAttended = true;
  const computer = new ComputerPlay({
    standing: { game: skirmish, table: { game: 'skirmish', campaign, seats }, match: matchFrom(state, 'seed') },
    think: () => new Promise(() => undefined),
    watcherAddress: () => undefined,
    isHere: () => false,
    isAttended: () => isAttended,
    onStandInDue: () => computer.goOn(),
  });
  computer.goOn();
  function attend(isThere) {
    isAttended = isThere;
    computer.goOn();
    return computer.isPlaying;
  }
  return { computer, attend };
}

it('stands in by itself once the grace has run out, and not before', () => {
  const { computer } = handedOver();
  vi.advanceTimersByTime(GRACE_MS - 1);
  expect(computer.isPlaying).toBe(false);
  vi.advanceTimersByTime(1);
  expect(computer.isPlaying).toBe(true);
});

it('stands in at another’s asking only while someone is at the table', () => {
  const { attend } = handedOver({ campaign: 'a campaign' });
  vi.advanceTimersByTime(GRACE_MS);
  expect([attend(false), attend(true)]).toEqual([false, true]);
});

it('does not hold a campaign up with a battle that no person is left to play', () => {
  const { attend } = handedOver({ campaign: 'a campaign', otherBot: 'greedy' });
  expect(attend(false)).toBe(false);
  vi.advanceTimersByTime(GRACE_MS);
  expect(attend(false)).toBe(true);
});
