import type { Seat } from '../../engine/game';
import { type Refusal, refuse } from '../../engine/refusal';
import { counted } from '../../engine/words';
import { type Board, readyMaterials } from '../board';
import { turnMaterials } from '../effects';
import type { Play } from '../play';

/** "open" is a moment with an empty chain in which the turn player may do all that the phase allows. */
export type Timing = 'open' | 'window';

/** mswar.cost-materials */
export function whyTooDear(board: Board, seat: Seat, cost: number): Refusal | undefined {
  const ready = readyMaterials(board, seat).length;
  return ready < cost ? refuse(`It needs ${counted(cost, 'Material')}, and you have ${ready} ready.`) : undefined;
}

export const pay = (play: Play, seat: Seat, cost: number): void => void turnMaterials(play, seat, cost, 'expended');
