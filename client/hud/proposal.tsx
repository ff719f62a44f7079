import { unique } from '#shared/engine/collections';
import { isTableTalk, voidedIn, type Petition } from '#shared/engine/events';
import type { Proposal } from '#shared/engine/match';
import type { BattleEvent } from '#shared/skirmish/events';
import { counted, listed } from '#shared/skirmish/figures';
import { asking, narrate } from '#shared/skirmish/narration';
import type { Terms } from '#shared/skirmish/terms';
import { isAskedOfMe, makeMotion } from '../battle/motions';
import { isMySeat, useSession } from '../battle/session';
import { useBattle, useStage } from '../battle/stage';

const MOST_LINES = 4;

/** What a take-back would strike from the log, rolls aside. */
function atStake(terms: Terms, log: BattleEvent[], count: number): string[] {
  const end = log.findLastIndex(({ type }) => type === 'petitioned');
  const voided = voidedIn(log);
  const events = log.filter(
    (_, place) => place >= end - count && place < end && !voided.has(place) && !isTableTalk(log[place]),
  );
  const deeds = events.flatMap((event) => {
    if (event.type === 'amended') return event.details.map((detail) => `The overruling “${detail}”`);
    return event.type === 'roll' ? [] : narrate(terms, event).text;
  });
  const more = deeds.length - MOST_LINES;
  return [
    ...deeds.slice(0, MOST_LINES),
    ...(more > 0 ? [`And ${counted(more, 'more line')} of the log.`] : []),
    ...(events.some(({ type }) => type === 'roll') ? ['Dice have been rolled. Any new attempt gets new ones.'] : []),
  ];
}

function Details({ petition }: { petition: Petition }) {
  const terms = useBattle((battle) => battle.terms);
  const log = useStage((stage) => stage.log);
  const lines =
    petition.type === 'take-back'
      ? atStake(terms, log, petition.events)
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
  const awaited = waitingFor.flatMap((each) => {
    const { name, side, mine, connected } = seats?.[each] ?? {};
    if (mine) return [];
    return name ? `${name}${connected ? '' : ' (away)'}` : `the open seat of ${side}`;
  });
  return (
    <>
      {asked && <strong>Your decision: </strong>}
      <bdi>{seats?.[seat]?.name}</bdi> {asking(petition)}.{' '}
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
