import type { ReactNode } from 'react';
import { grantInWords } from '#shared/skirmish/turn/grant-terms';
import { director } from '../battle/director';
import { isAskedOfMe } from '../battle/motions';
import { isMySeat, useMyPrompt, useSession } from '../battle/session';
import { useStage, useWholeBattle } from '../battle/stage';
import { ONE_CLICK } from '../ui/one-click';
import { SideMark } from '../ui/side-mark';
import { RematchButton, ReviewLinks, Verdict } from './dialogs/result';
import { ProposalAnswers, ProposalWords } from './proposal';
import { asking } from './questions';

const WAITING_FOR = {
  deploy: 'to place a unit',
  drift: 'to Drift aircraft',
  orders: 'to give Orders',
  act: 'to act',
  choice: 'to choose',
};

function useHeadline(): { seat: number | null; words: ReactNode; answers?: ReactNode } {
  const battle = useWholeBattle();
  const mine = useMyPrompt();
  const behind = useStage((stage) => stage.behind);
  const table = useSession((session) => session.table);
  const lost = useSession((session) => session.lost);
  const proposal = useSession((session) => session.proposal);
  const { prompt, result } = battle;
  const playerAt = (seat: number) => <bdi>{table?.seats[seat]?.name}</bdi>;

  if (lost)
    return { seat: null, words: <strong className="bad">Connection lost. Reconnecting; nothing is lost.</strong> };
  if (behind) {
    const words = isMySeat(battle.seat) ? 'Playing it out…' : <>{playerAt(battle.seat)}’s turn is playing out.</>;
    return { seat: battle.seat, words, answers: <button onClick={director.skip}>Skip</button> };
  }
  if (result || !prompt)
    return {
      seat: result?.winners[0] ?? null,
      words: <Verdict />,
      answers: (
        <>
          <RematchButton />
          <ReviewLinks />
        </>
      ),
    };
  if (proposal)
    return {
      seat: proposal.seat,
      words: <ProposalWords proposal={proposal} />,
      answers: <ProposalAnswers proposal={proposal} />,
    };
  const { seat } = prompt;
  if (!mine) {
    const holder = table?.seats[seat];
    const about =
      prompt.kind === 'choice' && prompt.topic !== 'first-turn'
        ? ` ${prompt.question}`
        : battle.grant && ` ${battle.grant.source} gives ${grantInWords(battle, battle.grant)}.`;
    if (!holder?.name) return { seat, words: 'Waiting for a friend to take the open seat.' };
    return {
      seat,
      words: (
        <>
          Waiting for {playerAt(seat)}
          {holder.connected ? '' : ', who is away,'}{' '}
          {prompt.kind === 'deploy' && prompt.purpose === 'deploy' ? 'to deploy a unit' : WAITING_FOR[prompt.kind]}.
          {about}
        </>
      ),
    };
  }
  const { text, answers } = asking(battle, mine);
  const hotSeat = table?.seats.some((each, other) => each.mine && other !== seat);
  return {
    seat,
    answers,
    words: (
      <>
        <strong>{hotSeat ? battle.terms.forces[seat]?.name : 'Your decision'}:</strong> {text}
      </>
    ),
  };
}

/** Always says whose decision it is, and what it is. */
export function Banner() {
  const { seat, words, answers } = useHeadline();
  const promptId = useSession((session) => session.promptId);
  const awaiting = useSession((session) => session.awaiting);
  const asked = useSession(isAskedOfMe);
  return (
    <section
      className="banner panel"
      aria-label="Decision"
      data-side={seat}
      data-mine={useMyPrompt() !== null || asked}
    >
      <output>
        <SideMark seat={seat} /> {words}
      </output>
      <fieldset key={promptId} className="row" disabled={awaiting} {...ONE_CLICK}>
        {answers}
      </fieldset>
    </section>
  );
}
