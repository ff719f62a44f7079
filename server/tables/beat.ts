import { setTimeout } from 'node:timers/promises';

/** Many times what a card bot needs, and short enough not to be waited for. */
export const BEAT_MS = 300;

/** Holds an answer back until the next whole beat, so that its timing does not tell how much there was to weigh. */
export async function onTheBeat<T>(think: () => Promise<T>): Promise<T> {
  const began = performance.now();
  const answer = await think();
  await setTimeout(BEAT_MS - ((performance.now() - began) % BEAT_MS), undefined, { ref: false });
  return answer;
}
