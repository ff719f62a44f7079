import { useMemo } from 'react';
import type { Replay } from '#shared/engine/replay';
import { CardScreen } from '../cards/card-screen';
import type { CardGame } from '../cards/game';
import type { CardTypes } from '../cards/stage';
import { ReplayScreen, type ReplayProps, type Reviewer } from './replay-screen';

const clashesIn = ({ record, moments, voided }: Replay<CardTypes>) =>
  record.steps.flatMap(({ events }, step) =>
    events.flatMap((event, index) =>
      event.type === 'clash' && !voided.has((moments[step - 1]?.logged ?? 0) + index)
        ? { step, seat: event.seat, title: event.text }
        : [],
    ),
  );

const reviewerFor = (game: CardGame): Reviewer<CardTypes> => ({
  presenter: game.presenter,
  Screen: ({ banner }) => <CardScreen game={game} banner={banner} />,
  highlightsIn: (replay) => ({ name: 'battle', marks: clashesIn(replay) }),
  fileStarts: game.fileStarts,
});

export default function CardReplay({ game, replay, ...rest }: ReplayProps & { game: CardGame }) {
  const reviewer = useMemo(() => reviewerFor(game), [game]);
  return <ReplayScreen reviewer={reviewer} replay={replay as Replay<CardTypes>} {...rest} />;
}
