import { lazy, Suspense, type ComponentType } from 'react';
import type { GameId } from '#shared/protocol/games';
import { forEachCardGame } from '../cards/games';
import { Loading } from '../ui/states';
import type { ReplayProps } from './replay-screen';

const REPLAYS: Record<GameId, ComponentType<ReplayProps>> = {
  skirmish: lazy(() => import('./battle-replay')),
  campaign: lazy(() => import('./campaign-replay')),
  ...forEachCardGame<ReplayProps>(() => import('./card-replay')),
};

/** Loads only the game that the match was played in. */
export function AnyReplay(props: ReplayProps) {
  const GameReplay = REPLAYS[props.replay.record.game as GameId];
  return (
    <Suspense fallback={<Loading what="the replay" />}>
      <GameReplay {...props} />
    </Suspense>
  );
}
