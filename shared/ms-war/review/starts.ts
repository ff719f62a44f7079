import type { FileStarts } from '../../cards/review/resume';
import type { DuelView } from '../view';

export const DUEL_STARTS: FileStarts<DuelView> = {
  when: 'in an Attack or Strategic Phase with nothing under way',
  at: ({ viewer, prompt, seat, phase, chain, fight, result }) =>
    viewer === 'everyone' &&
    prompt?.seat === seat &&
    ((prompt.kind === 'attack' && phase === 'attack') || (prompt.kind === 'strategy' && phase === 'strategic')) &&
    chain.length === 0 &&
    !fight &&
    !result,
};
