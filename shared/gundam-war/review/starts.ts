import type { FileStarts } from '../../cards/review/resume';
import type { WarView } from '../view';

export const WAR_STARTS: FileStarts<WarView> = {
  when: 'in a Disposition Phase with nothing under way',
  at: ({ viewer, prompt, seat, phase, cut, waiting, due, sides, result }) =>
    viewer === 'everyone' &&
    prompt?.kind === 'disposition' &&
    prompt.seat === seat &&
    phase === 'disposition' &&
    [cut, waiting, due, ...sides.map(({ zones }) => zones.played)].every(({ length }) => length === 0) &&
    !result,
};
