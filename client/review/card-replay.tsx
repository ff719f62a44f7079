import type { Replay } from '#shared/engine/replay';
import type { MsWarTypes } from '#shared/ms-war/game';
import { canResumeAt } from '#shared/ms-war/review/resume';
import { CardScreen } from '../cards/card-screen';
import { cardPresenter } from '../cards/presenter';
import { ReplayScreen, type ReplayProps, type Reviewer } from './replay-screen';

const clashesIn = ({ record, moments, voided }: Replay<MsWarTypes>) =>
  record.steps.flatMap(({ events }, step) =>
    events.flatMap((event, index) =>
      event.type === 'clash' && !voided.has((moments[step - 1]?.logged ?? 0) + index)
        ? { step, seat: event.seat, title: event.text }
        : [],
    ),
  );

const REVIEWER: Reviewer<MsWarTypes> = {
  presenter: cardPresenter,
  Screen: CardScreen,
  highlightsIn: (replay) => ({ name: 'battle', marks: clashesIn(replay) }),
  fileStarts: { when: 'in an Attack or Strategic Phase, with nothing under way', at: canResumeAt },
};

export default function CardReplay({ replay, ...rest }: ReplayProps) {
  return <ReplayScreen reviewer={REVIEWER} replay={replay as Replay<MsWarTypes>} {...rest} />;
}
