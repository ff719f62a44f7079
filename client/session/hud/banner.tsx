import { lazy, type ReactNode, Suspense } from 'react';
import type { Seat } from '#shared/engine/game';
import { ONE_CLICK } from '../../ui/one-click';
import { SideMark } from '../../ui/side-mark';
import { usePromptOn } from '../deciding';
import { isAskedOfMe } from '../motions';
import { isMySeat, useSession } from '../session';
import { RematchButton, Verdict } from './dialogs/result';
import { ProposalAnswers, ProposalWords } from './proposal';
import { usePresenter, useShowing } from './showing';
import { SeatOffer } from './stand-in';

const AwaySeat = lazy(() => import('./away-seat'));

interface BannerProps {
  /** Whose turn it is. */
  turnOf: Seat;
  /** What someone else is to do, such as "to act.", to follow "Waiting for Kai". */
  awaited: ReactNode;
  /** The question for this screen, while there is one, and the buttons that answer it. */
  asked: { text: ReactNode; answers?: ReactNode } | null;
  /** Shown beside the answers, while this screen is to decide. */
  aid?: ReactNode;
  /** For a game that may wait for the referee: what is going on, and what the players can do meanwhile. */
  refereed?: { words: ReactNode; answers: ReactNode } | undefined;
  /** Shown beside Rematch once the match is over. */
  review: ReactNode;
}

interface Headline {
  seat: Seat | null;
  words: ReactNode;
  answers?: ReactNode;
}

function useHeadline({ turnOf, awaited, asked, refereed, review }: BannerProps): Headline {
  const { director } = usePresenter();
  const shown = useShowing((showing) => showing.shown);
  const behind = useShowing((showing) => showing.behind);
  const seats = useSession((session) => session.table?.seats);
  const lost = useSession((session) => session.lost);
  const proposal = useSession((session) => session.proposal);
  const playerAt = (seat: Seat) => <bdi>{seats?.[seat]?.name}</bdi>;

  if (lost)
    return { seat: null, words: <strong className="bad">Connection lost. Reconnecting; nothing is lost.</strong> };
  if (behind) {
    const words = isMySeat(turnOf) ? 'Playing it out…' : <>{playerAt(turnOf)}’s turn is playing out.</>;
    return { seat: turnOf, words, answers: <button onClick={() => director.skip()}>Skip</button> };
  }
  if (shown?.result || !shown?.prompt)
    return {
      seat: shown?.result?.winners[0] ?? null,
      words: <Verdict />,
      answers: (
        <>
          <RematchButton />
          {review}
        </>
      ),
    };
  if (proposal)
    return {
      seat: proposal.seat,
      words: <ProposalWords proposal={proposal} />,
      answers: <ProposalAnswers proposal={proposal} />,
    };
  if (refereed) return { seat: null, ...refereed };
  const { seat } = shown.prompt;
  const holder = seats?.[seat];
  if (!asked) {
    if (!holder?.name) return { seat, words: 'Waiting for a friend to take the open seat.' };
    if (holder.standIn)
      return {
        seat,
        words: (
          <>
            Waiting for the computer, in {playerAt(seat)}’s place, {awaited}
          </>
        ),
      };
    return {
      seat,
      answers: !holder.connected && (
        <Suspense>
          <AwaySeat seat={seat} />
        </Suspense>
      ),
      words: (
        <>
          Waiting for {playerAt(seat)}
          {holder.connected ? '' : ', who is away,'} {awaited}
        </>
      ),
    };
  }
  const hotSeat = seats?.some((each, other) => each.mine && other !== seat);
  return {
    seat,
    answers: asked.answers,
    words: (
      <>
        <strong>{hotSeat ? holder?.side : 'Your decision'}:</strong> {asked.text}
      </>
    ),
  };
}

/** Always says whose decision it is, and what it is. */
export function Banner(props: BannerProps) {
  const { seat, words, answers } = useHeadline(props);
  const promptId = useSession((session) => session.promptId);
  const awaiting = useSession((session) => session.awaiting);
  const isPetitioned = useSession(isAskedOfMe);
  const isPrompted = usePromptOn(usePresenter().stage) !== null;
  return (
    <section className="banner panel" aria-label="Decision" data-side={seat} data-mine={isPrompted || isPetitioned}>
      <SeatOffer />
      <output>
        <SideMark seat={seat} /> {words}
      </output>
      <fieldset key={promptId} className="row" disabled={awaiting} {...ONE_CLICK}>
        {answers}
      </fieldset>
      {isPrompted && props.aid}
    </section>
  );
}
