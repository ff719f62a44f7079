import { useMemo } from 'react';
import type { Replay } from '#shared/engine/replay';
import { CardScreen } from '../cards/card-screen';
import type { CardGame } from '../cards/game';
import type { CardTypes } from '../cards/stage';
import { marksOf } from './marks';
import { ReplayScreen, type ReplayProps, type Reviewer } from './replay-screen';

const reviewerFor = (game: CardGame): Reviewer<CardTypes> => ({
  presenter: game.presenter,
  Screen: ({ banner }) => <CardScreen game={game} banner={banner} />,
  highlightsIn: (replay) => ({ name: 'battle', marks: marksOf(replay, (event) => event.type === 'clash' && event) }),
  fileStarts: game.fileStarts,
});

export default function CardReplay({ game, replay, ...rest }: ReplayProps & { game: CardGame }) {
  const reviewer = useMemo(() => reviewerFor(game), [game]);
  return <ReplayScreen reviewer={reviewer} replay={replay as Replay<CardTypes>} {...rest} />;
}
