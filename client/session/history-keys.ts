import type { Binding } from './keys';
import { takeBack } from './motions';
import { playback } from './playback';

export const TAKE_BACK_BINDING: Binding = {
  keys: ['ctrl+z'],
  shownAs: 'Ctrl+Z',
  does: 'Take back your last decision',
  act: takeBack,
};

export const REPLAY_BINDING: Binding = {
  keys: [',', '.'],
  does: 'In a replay, step back or on',
  act: (key) => (key === ',' ? playback.back() : playback.forward()),
};
