import { heroic } from '../hooks/rule';

export const elusive = heroic({
  id: 'elusive',
  name: 'Elusive',
  summary: 'On a 6 it slips up to 4″ away from an attack, unharmed. It cannot dodge an Aimed Shot or splash.',
  // r.elusive
  dodges: ({ situation: { mode } }) => (mode === 'shoot' || mode === 'melee') && { needs: 6, inches: 4 },
});
