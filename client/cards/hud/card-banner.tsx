import { FastForward } from 'lucide-react';
import { sideOf } from '#shared/cards/board';
import type { CardView } from '#shared/cards/view';
import { Banner } from '../../session/hud/banner';
import { ReplayLink } from '../../session/hud/dialogs/result';
import { useSession } from '../../session/session';
import { useCardFocus } from '../focus';
import type { CardGame } from '../game';
import { useMyPrompt } from '../presenter';
import { Amending, ByHand } from './by-hand';
import { ownSeat } from './naming';

const PASSING = { something: 'Passing until something happens', 'turn-end': 'Passing to the end of the turn' };

export function CardBanner({ game, view }: { game: CardGame; view: CardView }) {
  const prompt = useMyPrompt();
  const amending = useCardFocus((focus) => focus.amending);
  const seat = ownSeat(view);
  const passing = seat === null || view.result ? null : sideOf(view, seat).passing;
  const isPetitioned = useSession(({ proposal }) => proposal !== null);
  if (amending && seat !== null && !isPetitioned && !view.result) return <Amending {...{ game, view, seat }} />;
  const asked = prompt && {
    text: `${prompt.kind === 'priority' ? 'You have priority. ' : ''}${prompt.question}`,
    answers:
      prompt.kind === 'manual' ? (
        <ByHand {...{ game, view }} seat={prompt.seat} />
      ) : (
        <game.Answers {...{ view, prompt }} />
      ),
  };
  return (
    <>
      {passing && (
        <output className="passing row small">
          <FastForward size={14} /> {PASSING[passing]}
        </output>
      )}
      <Banner
        turnOf={view.seat}
        awaited={view.prompt && game.awaited[view.prompt.kind]}
        asked={asked}
        review={<ReplayLink />}
      />
    </>
  );
}
