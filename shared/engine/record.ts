import { diceStream, hashOfSeed, type DiceStream } from './dice';
import { isEvent, type RollEvent } from './events';
import type { Game, GameTypes, Seat } from './game';
import { openViewOf, viewOf, type Match, type MatchStep } from './match';
import { diff, type PatchStep } from './patch';

export const STEP_KINDS = ['set-up', 'decision', 'motion'] as const;

/** What brought a match to its next prompt. */
export interface Cause {
  kind: (typeof STEP_KINDS)[number];
  seat: Seat | null;
  /** Null in the record of a live match, where it might tell a secret. */
  command: unknown;
}

export const SET_UP: Cause = { kind: 'set-up', seat: null, command: null };

export interface RecordedStep<Event = unknown> extends Cause {
  events: Event[];
  /** From the view before to the view after: the open one, or the spectators' while the match lasts. */
  patch: PatchStep[];
}

/** A match as it happened. Showing it runs no rule, so a later change to one alters no past outcome. */
export interface MatchRecord<Event = unknown> {
  game: string;
  title: string;
  seats: { side: string; name: string | null }[];
  /** The seed is given only once the match is over. */
  dice: { seedHash: string; seed: string | null; drawn: number };
  steps: RecordedStep<Event>[];
}

/** The step as it is shown once the match is over. */
export function recordStep<T extends GameTypes>(
  game: Game<T>,
  before: Match<T['state']> | null,
  { match, events }: MatchStep<T>,
  cause: Cause,
): RecordedStep {
  return { ...cause, events, patch: diff(before && openViewOf(game, before), openViewOf(game, match)) };
}

/** All that may be told of a match's dice. */
export const diceOf = <T extends GameTypes>(game: Game<T>, match: Match<T['state']>): MatchRecord['dice'] => ({
  seedHash: hashOfSeed(match.seed),
  seed: viewOf(game, match, null).result ? match.seed : null,
  drawn: match.dicePosition,
});

export const decisionsIn = ({ steps }: MatchRecord): number => steps.filter(({ kind }) => kind === 'decision').length;

const MOST_FAULTS_TOLD = 5;

function faultsIn({ faces, marks }: RollEvent, step: number, stream: DiceStream): string[] {
  const changed = faces.flatMap((face) => {
    const [due] = stream.roll(1);
    return face === due ? [] : `Die ${stream.position}, at step ${step}, shows ${face}, but the seed gives ${due}.`;
  });
  return faces.length === marks.length ? changed : [`A roll at step ${step} has gained or lost a die.`, ...changed];
}

export const isOver = ({ steps }: MatchRecord): boolean =>
  steps.some(({ events }) => events.some((event) => isEvent('ended', event)));

/** Rolls every die again from the seed, and says what differs. Null while the seed is rightly secret. */
export function diceFaults(record: MatchRecord): string[] | null {
  const {
    steps,
    dice: { seed, seedHash, drawn },
  } = record;
  if (seed === null) return isOver(record) ? ['The match is over, but there is no seed to check its dice by.'] : null;
  if (hashOfSeed(seed) !== seedHash) return ['The seed is not the one whose hash was shown at the start.'];
  const stream = diceStream(seed);
  const changed = steps.flatMap(({ events }, step) =>
    events.filter((event) => isEvent('roll', event)).flatMap((roll) => faultsIn(roll, step, stream)),
  );
  const untold = changed.length - MOST_FAULTS_TOLD;
  return [
    ...(stream.position === drawn ? [] : [`The match drew ${drawn} dice, but ${stream.position} are recorded.`]),
    ...changed.slice(0, MOST_FAULTS_TOLD),
    ...(untold > 0 ? [`Faults besides these: ${untold}.`] : []),
  ];
}
