import { heroicMod } from '../hooks/rule';

export const yataNoKagami = heroicMod({
  id: 'yata-no-kagami',
  name: 'Yata-no-Kagami',
  summary: 'On a 4+ it shrugs off a Beam shot, and on a 6 turns it back on the shooter.',
});
