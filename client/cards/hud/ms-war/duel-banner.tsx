import { FastForward } from 'lucide-react';
import { sideOf } from '#shared/cards/board';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { Banner } from '../../../session/hud/banner';
import { ReplayLink } from '../../../session/hud/dialogs/result';
import { useSession } from '../../../session/session';
import { useCardFocus } from '../../focus';
import { useMyPrompt } from '../../presenter';
import { Answers } from './answers';
import { Amending, ByHand } from './by-hand';
import { ownSeat } from './naming';

const AWAITED: Record<DuelPrompt['kind'], string> = {
  mulligan: 'to keep or redraw a hand.',
  'first-player': 'to choose who starts.',
  'material-down': 'to see to Materials.',
  'material-up': 'to see to Materials.',
  'material-take': 'to see to Materials.',
  attack: 'to attack, or not.',
  defend: 'to defend, or not.',
  strategy: 'to play cards.',
  priority: 'to use or pass priority.',
  target: 'to pick a target.',
  discard: 'to discard.',
  search: 'to search the Supply Base.',
  recycle: 'to put a card back, or not.',
  manual: 'to carry out a card’s text by hand.',
};

const PASSING = { something: 'Passing until something happens', 'turn-end': 'Passing to the end of the turn' };

export function DuelBanner({ view, objection }: { view: DuelView; objection: string | undefined }) {
  const prompt = useMyPrompt();
  const amending = useCardFocus((focus) => focus.amending);
  const seat = ownSeat(view);
  const passing = seat === null || view.result ? null : sideOf(view, seat).passing;
  const isPetitioned = useSession(({ proposal }) => proposal !== null);
  if (amending && seat !== null && !isPetitioned && !view.result) return <Amending view={view} seat={seat} />;
  const asked = prompt && {
    text: `${prompt.kind === 'priority' ? 'You have priority. ' : ''}${prompt.question}`,
    answers: prompt.kind === 'manual' ? <ByHand {...{ view, prompt }} /> : <Answers {...{ view, prompt, objection }} />,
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
        awaited={view.prompt && AWAITED[view.prompt.kind]}
        asked={asked}
        review={<ReplayLink />}
      />
    </>
  );
}
