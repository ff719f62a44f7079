import { sum } from './collections';
import type { MatchEvent, Petition, RollEvent } from './events';
import type { Game, GameTypes, Habits, Result, Seat } from './game';
import {
  AWAITING_ANSWER,
  GAME_OVER,
  type Match,
  type MatchStep,
  type Proposal,
  stepOn,
  tableFor,
  waitingOn,
} from './match';
import { afterReshuffle, lastDecisionOf, lastDoneByHand, MOST_TAKEN_BACK, NO_PAST, remember, rewind } from './past';
import { isRefusal, type Refusal, refuse } from './refusal';

/** What a player may do at any time, beside the game's own commands. */
export type Motion =
  | { type: 'take-back' | 'dispute' | 'draw' | 'concede' | 'agree' | 'decline' }
  | { type: 'amend'; amendment: unknown }
  | { type: 'roll'; dice: number; purpose: string };

/** Each seat, as the mover sees it. A computer agrees to anything. */
export type Voice = 'mine' | 'theirs' | 'computer';

export interface MotionMade {
  /** One of the mover's seats: the one in whose name it is logged. */
  seat: Seat;
  voices: Voice[];
  promptId: number;
  motion: Motion;
}

const seatsThatAre = (voice: Voice, voices: Voice[]) => voices.flatMap((each, seat) => (each === voice ? [seat] : []));

/** What taking back their latest decision would need. Null if they have none to take back. */
export function takeBackFor({ past }: Match, voices: Voice[]): 'nothing' | 'consent' | null {
  const last = lastDecisionOf(past, seatsThatAre('mine', voices));
  if (!last) return null;
  return last.free || !voices.includes('theirs') ? 'nothing' : 'consent';
}

/** Whether someone else has done something by hand that could still be taken back. */
export const mayDispute = ({ past }: Match, voices: Voice[]): boolean =>
  voices.includes('mine') && lastDoneByHand(past, seatsThatAre('theirs', voices)) !== undefined;

/** A motion on its way through, with the lines that it has logged so far. */
interface Hearing<T extends GameTypes> {
  game: Game<T>;
  match: Match<T['state']>;
  habits: Partial<Habits> | undefined;
  said: MatchEvent[];
}

const conclude = <T extends GameTypes>(
  { match, said }: Hearing<T>,
  changes: Partial<Match<T['state']>>,
  events: MatchStep<T>['events'] = [],
) => stepOn<T>(match, { proposal: null, ...changes }, [...said, ...events]);

function settle<T extends GameTypes>(hearing: Hearing<T>, winners: Seat[], reason: string) {
  const result: Result = { winners, reason, stalemate: false };
  return conclude(hearing, { settlement: result }, [{ type: 'ended', result }]);
}

function takeBack<T extends GameTypes>(hearing: Hearing<T>, seat: Seat, decisions: number) {
  const { game, match, said } = hearing;
  const { state, past, logged, revealed } = rewind(match.past, match.state, decisions);
  const table = tableFor(match, hearing.habits);
  const mixed = revealed ? game.reshuffle?.(state, table) : undefined;
  const restored = mixed ? { state: mixed.state, past: afterReshuffle(past, state, mixed.state) } : { state, past };
  const events = match.logged + said.length - logged;
  return conclude(hearing, { ...restored, dicePosition: table.dice.position }, [
    { type: 'taken-back', seat, decisions, events, consented: match.proposal !== null },
    ...(mixed?.events ?? []),
  ]);
}

function amend<T extends GameTypes>(hearing: Hearing<T>, seat: Seat, wanted: unknown) {
  const { game, match } = hearing;
  const amendment = game.amend(match.state, wanted);
  if (isRefusal(amendment)) return amendment;
  const table = tableFor(match, hearing.habits);
  const { state, events, reveals = false, seals } = amendment.make(table);
  const deed = { seat, logged: match.logged, reveals, binds: true, before: match.state, after: state };
  return conclude(
    hearing,
    { state, past: seals ? NO_PAST : remember(match.past, deed), dicePosition: table.dice.position },
    [{ type: 'amended', seat, details: amendment.details }, ...events],
  );
}

function rollLoose<T extends GameTypes>(hearing: Hearing<T>, seat: Seat, count: number, purpose: string) {
  const { dice } = tableFor(hearing.match);
  const faces = dice.roll(count);
  const roll: RollEvent = {
    type: 'roll',
    seat,
    unit: null,
    loose: true,
    purpose: purpose ? `Loose dice (${purpose})` : 'Loose dice',
    faces,
    marks: faces.map(() => 'plain'),
    needs: faces.map(() => null),
    outcome: count > 1 ? `${sum(faces)} in all` : `${sum(faces)}`,
  };
  return conclude(hearing, { dicePosition: dice.position, past: { ...hearing.match.past, free: 0 } }, [roll]);
}

function grant<T extends GameTypes>(hearing: Hearing<T>, { seat, petition }: Proposal): MatchStep<T> | Refusal {
  switch (petition.type) {
    case 'take-back':
      return takeBack(hearing, seat, petition.decisions);
    case 'amend':
      return amend(hearing, seat, petition.amendment);
    case 'roll':
      return rollLoose(hearing, seat, petition.dice, petition.purpose);
    case 'draw':
      return settle(hearing, [], 'The players agreed to it.');
  }
}

function propose<T extends GameTypes>(
  { game, match }: Hearing<T>,
  { seat, voices, motion }: MotionMade,
): Proposal | Refusal {
  const asking = (petition: Petition) => ({ seat, petition, waitingFor: seatsThatAre('theirs', voices) });
  if (motion.type === 'roll') return asking(motion);
  if (motion.type === 'draw') return asking({ type: 'draw' });
  if (motion.type === 'amend') {
    const amendment = game.amend(match.state, motion.amendment);
    return isRefusal(amendment) ? amendment : asking({ ...motion, details: amendment.details });
  }
  if (motion.type === 'dispute') {
    const disputed = lastDoneByHand(match.past, seatsThatAre('theirs', voices));
    if (!disputed) return refuse('Nobody else has done anything by hand that can still be taken back.');
    const { decisions, logged } = disputed;
    return asking({ type: 'take-back', decisions, events: match.logged - logged, disputes: true });
  }
  const last = lastDecisionOf(match.past, seatsThatAre('mine', voices));
  const limit = match.past.checkpoints.length < MOST_TAKEN_BACK ? '' : ` among the last ${MOST_TAKEN_BACK} decisions`;
  if (!last) return refuse(`You have nothing to take back${limit}.`);
  const proposal = asking({ type: 'take-back', decisions: last.decisions, events: match.logged - last.logged });
  return { ...proposal, seat: last.seat, ...(last.free && { waitingFor: [] }) };
}

function answer<T extends GameTypes>(hearing: Hearing<T>, { seat, voices, motion }: MotionMade) {
  const { proposal } = hearing.match;
  if (!proposal) return refuse('No request is waiting for an answer.');
  if (motion.type === 'decline') {
    const isOwn = voices[proposal.seat] === 'mine';
    return conclude(hearing, {}, [{ type: 'answered', seat, answer: isOwn ? 'withdrawn' : 'declined' }]);
  }
  const waitingFor = proposal.waitingFor.filter((waited) => voices[waited] !== 'mine');
  if (waitingFor.length === proposal.waitingFor.length) return refuse('It is the others who must agree.');
  const agreed: Hearing<T> = { ...hearing, said: [{ type: 'answered', seat, answer: 'agreed' }] };
  return waitingFor.length > 0 ? conclude(agreed, { proposal: { ...proposal, waitingFor } }) : grant(agreed, proposal);
}

/** A concession is never taken back, and so neither is anything before it. */
function concede<T extends GameTypes>(hearing: Hearing<T>, { seat: named, voices }: MotionMade) {
  const { game, match } = hearing;
  const seat = voices[named] === 'mine' ? named : voices.indexOf('mine');
  const table = tableFor(match, hearing.habits);
  const outcome = game.concede?.(match.state, seat, table) ?? {
    winners: [...voices.keys()].filter((other) => other !== seat),
  };
  if ('winners' in outcome) return settle(hearing, outcome.winners, 'The game was conceded.');
  return conclude(hearing, { state: outcome.state, past: NO_PAST, dicePosition: table.dice.position }, outcome.events);
}

/** Nobody waits for the consent of a player who is out. One who was beaten, and did not concede, may still ask. */
export const voicesHeard = <T extends GameTypes>(
  game: Game<T>,
  { state }: Match<T['state']>,
  voices: Voice[],
): Voice[] =>
  voices.map((voice, seat) => ((voice === 'mine' ? game.hasConceded : game.isOut)?.(state, seat) ? 'computer' : voice));

/** Applies one motion. Like a decision it quotes the open prompt, so that it counts once however often it is sent. */
export function makeMotion<T extends GameTypes>(
  game: Game<T>,
  match: Match<T['state']>,
  given: MotionMade,
  habits?: Partial<Habits>,
): MatchStep<T> | Refusal {
  const made = { ...given, voices: voicesHeard(game, match, given.voices) };
  const { voices, promptId, motion } = made;
  if (waitingOn(game, match) === null) return GAME_OVER;
  if (!voices.includes('mine')) return refuse('You have conceded, so the game is the others’ now.');
  // A concession holds whatever has happened since, and cannot count twice.
  if (promptId !== match.promptId && motion.type !== 'concede')
    return refuse('The game had just moved on, so nothing was done. Look, and ask again.');
  const hearing = { game, match, habits, said: [] };
  if (motion.type === 'agree' || motion.type === 'decline') return answer(hearing, made);
  if (motion.type === 'concede') return concede(hearing, made);
  const proposal = match.proposal ? AWAITING_ANSWER : propose(hearing, made);
  if (isRefusal(proposal)) return proposal;
  if (proposal.waitingFor.length === 0) return grant(hearing, proposal);
  return conclude(hearing, { proposal }, [{ type: 'petitioned', seat: proposal.seat, petition: proposal.petition }]);
}
