import { cardsIn, faceOf, locate } from '#shared/cards/board';
import { bestBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { Board } from '#shared/gundam-war/board';
import type { Command } from '#shared/gundam-war/commands';
import type { GundamWarTypes } from '#shared/gundam-war/game';
import type { WarPrompt } from '#shared/gundam-war/play';
import { powerOf, totalOf } from '#shared/gundam-war/power';
import { surveyOf } from '#shared/gundam-war/survey';
import type { Bot } from '../bot';
import { passive } from '../cards/passive';
import { mulligan } from './mulligan';
import { pickFor } from './picks';
import { bestAttack, bestDefence, musterOf } from './squads';
import { after, type Guide, prospectOf } from './trial';
import { ENOUGH_POWER } from './worth';

const PASS: Command = { type: 'pass' };

/** A move must gain this much, so that it never spends a card on nothing or goes round in a circle. */
const LEAST_GAIN = 0.25;

/** While power is short, a G that gives none yet is worth this loss: held back, it would use up a later turn's G. */
const IDLE_G = 2;

/** Custom cards can offer hundreds of moves, and each trial runs the rules. */
const MOST_TRIED = 60;

const plainly: Guide = (board, prompt) => {
  if (prompt.pick) return pickFor(board, prompt, prompt.pick);
  return prompt.kind === 'order' || prompt.kind === 'first-player'
    ? present(prompt.moves[0], 'a move').command
    : passive({ prompt });
};

/** The moves that play a card or a text. Of two copies in the hand, only one needs trying. */
function playsIn(board: Board, { seat, moves }: WarPrompt): Command[] {
  const hand = cardsIn(board, seat, 'hand');
  const spares = hand.filter((laid) => laid !== hand.find(({ card }) => card === laid.card)).map(({ id }) => id);
  return moves.flatMap(({ command }) => ('card' in command && !spares.includes(command.card) ? command : []));
}

function playsG(board: Board, command: Command): boolean {
  const laid = command.type === 'play' ? locate(board, command.card)?.laid : undefined;
  return laid !== undefined && faceOf(board, laid).type === 'g';
}

function bestMove(board: Board, prompt: WarPrompt): Command {
  const [{ seat }, plays] = [prompt, playsIn(board, prompt)];
  if (plays.length === 0) return PASS;
  function prospectAfter(command: Command): number {
    const tried = command === PASS && board.cut.length === 0 ? board : after(board, seat, command, plainly);
    return tried ? prospectOf(tried, seat) : -Infinity;
  }
  const ifPassing = prospectAfter(PASS);
  const bestOf = (commands: Command[], leastGain: number) =>
    bestBy([PASS, ...commands.slice(0, MOST_TRIED)], (command) =>
      command === PASS ? ifPassing + leastGain : prospectAfter(command),
    ) ?? PASS;
  // The G comes first, as its power may allow a better card than any that is on offer yet.
  const gs = plays.filter((command) => playsG(board, command));
  const isShort = gs.length > 0 && totalOf(powerOf(surveyOf(board), seat)) < ENOUGH_POWER;
  const g = bestOf(gs, isShort ? -IDLE_G : LEAST_GAIN);
  return g === PASS
    ? bestOf(
        plays.filter((command) => !gs.includes(command)),
        LEAST_GAIN,
      )
    : g;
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
