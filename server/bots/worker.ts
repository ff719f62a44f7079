import { present } from '#shared/engine/present';
import type { View } from '#shared/engine/game';
import { loadRays } from '#shared/geometry/rays';
import { games } from '../games';
import type { Advise, Think } from './bot';
import { seededRandom } from './luck';

/** What each thread of the pool runs. */
const think: Think = async ({ game, bot, view, seed }) => {
  await loadRays();
  const decide = present(games.get(game)?.bots.get(bot), `the ${game} bot ${bot}`);
  return decide(view as View, seededRandom(seed));
};

export const advise: Advise = async ({ game, view, seed }) => {
  await loadRays();
  return present(games.get(game)?.hintFor, `hints for ${game}`)(view as View, seededRandom(seed));
};

export default think;
