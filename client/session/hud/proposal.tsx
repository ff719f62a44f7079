import { unique } from '#shared/engine/collections';
import { isEvent, isTableTalk, voidedIn, type Petition } from '#shared/engine/events';
import type { Proposal } from '#shared/engine/match';
import { asking } from '#shared/engine/narration';
import { counted, listed } from '#shared/engine/words';
import { isAskedOfMe, makeMotion } from '../motions';
import { isMySeat, useSession } from '../session';
import { usePresenter, useShowing } from './showing';

const MOST_LINES = 4;

/** What a take-back would strike from the log, rolls aside. */
function atStake(log: unknown[], count: number, wordsFor: (event: unknown) => string): string[] {
  const end = log.findLastIndex((event) => isEvent('petitioned', event));
  const voided = voidedIn(log);
  const events = log.filter(
    (_, place) => place >= end - count && place < end && !voided.has(place) && !isTableTalk(log[place]),
  );
  const deeds = events.flatMap((event) => {
    if (isEvent('amended', event)) return event.details.map((detail) => `The overruling “${detail}”`);
    return isEvent('roll', event) ? [] : wordsFor(event) || [];
  });
  const more = deeds.length - MOST_LINES;
  return [
    ...deeds.slice(0, MOST_LINES),
    ...(more > 0 ? [`And ${counted(more, 'more line')} of the log.`] : []),
    ...(events.some((event) => isEvent('roll', event))
      ? ['Dice have been rolled. Any new attempt gets new ones.']
      : []),
  ];
}

function Details({ petition }: { petition: Petition }) {
  const { narrate } = usePresenter();
  const { shown, log } = useShowing((showing) => showing);
  const lines =
    petition.type === 'take-back'
      ? atStake(log, petition.events, (event) => (shown ? narrate(shown, event).text : ''))
      : petition.type === 'amend'
        ? petition.details
        : [];
  return lines.map((line, index) => (
    <span key={index} className="small detail">
      {line}
    </span>
  ));
}

export function ProposalWords({ proposal: { seat, petition, waitingFor } }: { proposal: Proposal }) {
  const seats = useSession(({ table }) => table?.seats);
  const asked = useSession(isAskedOfMe);
  const presenter = usePresenter();
  const awaited = waitingFor.flatMap((each) => {
    const { name, side, mine, connected } = seats?.[each] ?? {};
    if (mine) return [];
    return name ? `${name}${connected ? '' : ' (away)'}` : `the open seat of ${side}`;
  });
  return (
    <>
      {asked && <strong>Your decision: </strong>}
      <bdi>{seats?.[seat]?.name}</bdi> {asking(petition, presenter?.toAmend)}.{' '}
      {awaited.length > 0 && (
        <>
          {asked ? 'Also waiting' : 'Waiting'} for <bdi>{listed(unique(awaited))}</bdi> to answer.
        </>
      )}
      <Details petition={petition} />
    </>
  );
}

export function ProposalAnswers({ proposal }: { proposal: Proposal }) {
  const asked = useSession(isAskedOfMe);
  const decline = () => makeMotion({ type: 'decline' });
  if (!asked) return isMySeat(proposal.seat) && <button onClick={decline}>Withdraw the request</button>;
  return (
    <>
      <button className="primary" onClick={() => makeMotion({ type: 'agree' })}>
        Agree
      </button>
      <button onClick={decline}>Decline</button>
    </>
  );
}
