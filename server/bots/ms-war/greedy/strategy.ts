import { faceOf, opponentOf } from '#shared/cards/board';
import { bestBy } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { type Board, dockedSuits, type Laid, readyMaterials, suitsOf } from '#shared/ms-war/board';
import type { Command } from '#shared/ms-war/commands';
import { bestPlan, laidAt, type Option, optionsAmong } from './options';
import { tricksFor } from './tricks';
import { backlogOf, handOf } from './worth';

/** What a Material spent now would have bought later in the turn. */
const MATERIAL = 0.9;

/** The best Event or ability to use at once, in a battle, on the chain or before attacking. */
export function response(board: Board, seat: Seat, commands: Command[]): Command | undefined {
  const willBuild = board.seat === seat && board.phase !== 'recuperation';
  const spare = willBuild ? Math.max(0, readyMaterials(board, seat).length - backlogOf(handOf(board, seat))) : Infinity;
  const net = ({ gain, cost }: Option) => gain - MATERIAL * Math.max(0, cost - spare);
  const best = bestBy(optionsAmong(board, seat, commands), net);
  return best && net(best) > 0 ? best.command : undefined;
}

/** Keeping Materials back for a trick in the opponent's turn. */
function reserves(board: Board, seat: Seat): Option[] {
  if (suitsOf(board, opponentOf(seat)).length === 0) return [];
  const tricks = dockedSuits(board, seat).flatMap((suit) => tricksFor(board, seat, suit, 'defending'));
  const best = bestBy(tricks, ({ swing, cost }) => swing - cost);
  return best ? [{ command: { type: 'pass' }, card: best.card, cost: best.cost, gain: 0.8 * best.swing }] : [];
}

/** It depends on nothing that crewing changes, so a Pilot that moves only to a better berth comes to rest. */
function berthWorth(board: Board, pilot: Laid, suit: Laid): number {
  const guards = faceOf(board, pilot).abilities.some(({ when }) => when === 'defends');
  return 1 + (faceOf(board, suit).clash ?? 0) + (guards && dockedSuits(board, suit.seat).includes(suit) ? 20 : 0);
}

function crewing(board: Board, commands: Command[]): Command | undefined {
  const gains = commands.flatMap((command) => {
    if (command.type !== 'crew' || command.target === undefined) return [];
    const pilot = laidAt(board, command.card);
    const worthIn = (id: number | undefined) => (id === undefined ? 0 : berthWorth(board, pilot, laidAt(board, id)));
    const gain = worthIn(command.target) - worthIn(pilot.flies);
    return gain > 0 ? [{ command, gain }] : [];
  });
  return bestBy(gains, ({ gain }) => gain)?.command;
}

/** The dearest step of the best way to spend its Materials, and once they are spent, its Pilots' places. */
export function nextDeployment(board: Board, seat: Seat, commands: Command[]): Command | undefined {
  const options = [...optionsAmong(board, seat, commands), ...reserves(board, seat)];
  const steps = bestPlan(options, readyMaterials(board, seat).length).filter(({ command }) => command.type !== 'pass');
  return bestBy(steps, ({ cost }) => cost)?.command ?? crewing(board, commands);
}
