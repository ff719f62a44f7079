import { isShot } from '../attack/attack';
import { heroicMod } from '../hooks/rule';

export const yataNoKagami = heroicMod({
  id: 'yata-no-kagami',
  name: 'Yata-no-Kagami',
  summary: 'On a 4+ it shrugs off a Beam shot, and on a 6 turns it back on the shooter.',
  // r.yata
  deflects: ({ weapon, situation }) =>
    isShot(situation) && weapon.class === 'beam' && !situation.returned && { needs: 4, returnsOn: 6 },
});
