import { present } from '#shared/engine/present';
import type { View } from '#shared/engine/game';
import { loadRays } from '#shared/geometry/rays';
import { games } from '../games';
import type { BotRequest, HintRequest, Random, Thought } from './bot';
import { seededRandom } from './luck';

async function timed<T>(decide: (view: View, random: Random) => T, { view, seed }: HintRequest): Promise<Thought<T>> {
  await loadRays();
  const began = performance.now();
  return { answer: decide(view as View, seededRandom(seed)), ms: performance.now() - began };
}

/** What each thread of the pool runs. */
export default (request: BotRequest) =>
  timed(present(games.get(request.game)?.bots.get(request.bot), `the ${request.game} bot ${request.bot}`), request);

export const advise = (request: HintRequest) =>
  timed(present(games.get(request.game)?.hintFor, `hints for ${request.game}`), request);
