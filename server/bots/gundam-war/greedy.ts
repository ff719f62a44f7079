import { cardsIn, faceOf } from '#shared/cards/board';
import { bestBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Board } from '#shared/gundam-war/board';
import type { Command } from '#shared/gundam-war/commands';
import type { GundamWarTypes } from '#shared/gundam-war/game';
import type { WarPrompt } from '#shared/gundam-war/play';
import { surveyOf } from '#shared/gundam-war/survey';
import type { Bot } from '../bot';
import { passive } from '../cards/passive';
import { pickFor } from './picks';
import { bestAttack, bestDefence, musterOf } from './squads';
import { after, type Guide, prospectOf } from './trial';

const PASS: Command = { type: 'pass' };

/** A move must gain this much, so that it never spends a card on nothing or goes round in a circle. */
const LEAST_GAIN = 0.25;

/** Custom cards can offer hundreds of moves, and each trial runs the rules. */
const MOST_TRIED = 60;

const plainly: Guide = (board, prompt) => {
  if (prompt.pick) return pickFor(board, prompt, prompt.pick);
  return prompt.kind === 'order' || prompt.kind === 'first-player'
    ? present(prompt.moves[0], 'a move').command
    : passive({ prompt });
};

function mulligan(board: Board, { seat, moves }: WarPrompt): Command {
  const hand = cardsIn(board, seat, 'hand');
  const bases = hand.filter((laid) => faceOf(board, laid).type === 'g').length;
  const wanted = bases === 0 && hand.length > 4 ? 1 : hand.length === 6 && (bases === 1 || bases === 6) ? -1 : 0;
  return present(moves.at(wanted) ?? moves[0], 'a move').command;
}

/** The moves that play a card or a text. Of two copies in the hand, only one needs trying. */
function playsIn(board: Board, { seat, moves }: WarPrompt): Command[] {
  const hand = cardsIn(board, seat, 'hand');
  const spares = hand.filter((laid) => laid !== hand.find(({ card }) => card === laid.card)).map(({ id }) => id);
  return moves.flatMap(({ command }) => ('card' in command && !spares.includes(command.card) ? command : []));
}

function bestMove(board: Board, prompt: WarPrompt): Command {
  const [{ seat }, plays] = [prompt, playsIn(board, prompt).slice(0, MOST_TRIED)];
  if (plays.length === 0) return PASS;
  function prospectAfter(command: Command): number {
    const tried = command === PASS && board.cut.length === 0 ? board : after(board, seat, command, plainly);
    return tried ? prospectOf(tried, seat) : -Infinity;
  }
  const best = bestBy([PASS, ...plays], (command) => prospectAfter(command) + (command === PASS ? LEAST_GAIN : 0));
  return best ?? PASS;
}

/** Tries each move on the real rules, and makes the one that leaves it furthest ahead. */
export const greedy: Bot<GundamWarTypes> = (view): Command => {
  const prompt = present(view.prompt, 'a prompt');
  switch (prompt.kind) {
    case 'mulligan':
      return mulligan(view, prompt);
    case 'attack':
    case 'defend':
      return {
        type: 'sortie',
        ...(prompt.kind === 'attack' ? bestAttack : bestDefence)(musterOf(surveyOf(view))).sortie,
      };
    case 'disposition':
    case 'priority':
    case 'cut-in':
      return bestMove(view, prompt);
    default:
      return plainly(view, prompt);
  }
};
