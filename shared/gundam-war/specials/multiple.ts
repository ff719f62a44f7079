import type { Special } from '../hooks';

export const multiple: Special<'multiple'> = {
  name: 'Multiple',
  summary:
    'In the Battle Phase, as often as you like: remove a card of the same name in your hand or Junkyard from the game, to get the effect.',
  text: ({ self, keyword }) => ({
    timing: { phase: 'battle' },
    cost: { every: true },
    payments: [{ by: 'remove', of: { name: self.face.name } }],
    if: keyword.if,
    target: keyword.target,
    effects: keyword.effects,
  }),
};
