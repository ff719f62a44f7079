import type { CopyId } from '../../cards/copy';
import type { CardPrompt, Move } from '../../cards/prompts';
import { counted } from '../../engine/words';
import { unique } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { type Board, type Laid, readyMaterials } from '../board';
import type { Command } from '../commands';
import { turnMaterials } from '../effects';
import type { Play } from '../play';

export interface Action extends Move<Command> {
  /** It goes on the chain, so the other player may respond. */
  links?: true;
  take(play: Play): void;
}

/** One thing that a player might do with a card: each legal way of doing it, or why there is none. */
export interface Intent {
  type: Command['type'];
  card: CopyId;
  ways: Action[] | Refusal;
}

/** "open" is a moment with an empty chain in which the turn player may do all that the phase allows. */
export type Timing = 'open' | 'window';

export const intent = (type: Command['type'], { id }: Laid, ways: Intent['ways']): Intent => ({ type, card: id, ways });

/** mswar.cost-materials */
export function whyTooDear(board: Board, seat: Seat, cost: number): Refusal | undefined {
  const ready = readyMaterials(board, seat).length;
  return ready < cost ? refuse(`It needs ${counted(cost, 'Material')}, and you have ${ready} ready.`) : undefined;
}

export const pay = (play: Play, seat: Seat, cost: number): void => void turnMaterials(play, seat, cost, 'expended');

export const actionsIn = (intents: Intent[]): Action[] => intents.flatMap(({ ways }) => (isRefusal(ways) ? [] : ways));

/** The first reason of each card that has nothing legal. */
export const barredIn = (intents: Intent[]): CardPrompt['barred'] =>
  unique(intents.map(({ card }) => card)).flatMap((card) => {
    const all = intents.filter((each) => each.card === card).map(({ ways }) => ways);
    return all.every(isRefusal) && all[0] ? [{ card, why: all[0].refused }] : [];
  });

export function whyNotAmong(intents: Intent[], command: Command): Refusal | undefined {
  if (!('card' in command)) return undefined;
  const all = intents.filter(({ type, card }) => type === command.type && card === command.card);
  if (all.length === 0) return refuse('You have no such card to do that with.');
  return all.map(({ ways }) => ways).find(isRefusal) ?? refuse('That is not a legal target.');
}
