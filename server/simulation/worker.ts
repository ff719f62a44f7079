import { loadRays } from '#shared/geometry/rays';
import { Monitor } from './monitor';
import { type Played, playGame, type Series } from './series';

export interface GameRequest {
  series: Series;
  index: number;
  monitor: Monitor['memory'];
}

/** What each thread of the pool runs. */
export default async function play({ series, index, monitor: memory }: GameRequest): Promise<Played> {
  await loadRays();
  const monitor = new Monitor(memory);
  return playGame(series, index, ({ command }) => {
    if (command !== undefined) monitor.countDecision();
    return !monitor.isStopped;
  });
}
