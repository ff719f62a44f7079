import { opponentOf } from '#shared/cards/board';
import type { Seat, Table } from '#shared/engine/game';
import { isRefusal } from '#shared/engine/refusal';
import type { Card } from '#shared/formats/gundam-war/card';
import { type Board, type Side, ZONES } from '#shared/gundam-war/board';
import type { Command } from '#shared/gundam-war/commands';
import { machine } from '#shared/gundam-war/machine';
import type { WarPrompt, WarState } from '#shared/gundam-war/play';
import { surveyOf } from '#shared/gundam-war/survey';
import { windowOf } from '#shared/gundam-war/window';
import { bestAttack, bestDefence, musterOf, outcomeFor } from './squads';
import { leadOf, WON } from './worth';

/** Stands in for every card that the bot cannot see. Nothing can be done with it. */
const UNSEEN: Card & { custom: boolean } = {
  ...{ number: ' unseen', name: 'Unseen', type: 'other', colour: 'purple', manual: false, custom: false },
  ...{ cost: { designated: 20, total: 20, resource: 20 }, terrain: [], traits: [], keywords: [], abilities: [] },
};

const QUIET_TABLE: Table = {
  dice: { roll: () => [] },
  shuffle: (items) => [...items],
  asksEverything: () => false,
  stopsOf: () => [],
};

/** Far more questions than one cut asks. */
const MOST_QUESTIONS = 20;

function guessed(side: Side): Side {
  const zones = ZONES.map((zone) => [
    zone,
    side.zones[zone].map((laid) => ({ ...laid, card: laid.card ?? UNSEEN.number })),
  ]);
  return {
    ...side,
    cards: { ...side.cards, [UNSEEN.number]: UNSEEN },
    zones: Object.fromEntries(zones),
    passing: 'turn-end',
  };
}

/** Answers a question that comes up in a trial. */
export type Guide = (board: Board, prompt: WarPrompt) => Command;

/** The board once a move has been made and its cut has resolved, if nobody cuts in. It runs the real rules on what the seat knows. */
export function after(view: Board, seat: Seat, command: Command, guide: Guide): Board | undefined {
  const { turn, phase, stage, clock, cut, waiting, due, delayed, history } = view;
  const state: WarState = {
    ...{
      turn,
      seat: view.seat,
      phase,
      stage,
      clock,
      result: null,
      sides: view.sides.map(guessed),
      nextId: 1e6,
      shown: [[], []],
    },
    ...structuredClone({ cut, waiting, due, delayed, history }),
    stack: [{ ...windowOf('closed'), at: 'priority', seat, size: cut.length }],
  };
  let answer = command;
  for (let asked = 0; asked < MOST_QUESTIONS; asked++) {
    if (isRefusal(machine.run(state, QUIET_TABLE, answer))) return undefined;
    const prompt = machine.promptOf(state) as WarPrompt | null;
    if (!prompt) return state;
    answer = guide(state, prompt);
  }
  return undefined;
}

/** A seat's lead, with what the rest of the battle looks like bringing. */
export function prospectOf(board: Board, seat: Seat): number {
  if (board.result) return board.result.winners.includes(seat) ? WON : -WON;
  const [survey, moment] = [surveyOf(board), `${board.stage} ${board.phase}`];
  const [lead, sign] = [leadOf(survey, seat), seat === opponentOf(board.seat) ? 1 : -1];
  if (moment === 'before attack') return lead - sign * bestAttack(musterOf(survey)).worth;
  if (moment === 'after attack' || moment === 'before defence')
    return lead + sign * bestDefence(musterOf(survey)).worth;
  return moment === 'after defence' || moment === 'before damage' ? lead + outcomeFor(musterOf(survey), seat) : lead;
}
