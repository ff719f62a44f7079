import { ability } from '../hooks/rule';

export const partingShot = ability({
  id: 'parting-shot',
  name: 'Parting Shot',
  points: 10,
  summary: 'When it is destroyed, on a 4+ it fires once more.',
  upsetsOdds: ({ self, target }) => self.id === target.id,
  whenDestroyed: ({ self }) => [{ type: 'grant', unit: self.id, allows: 'shoot', needs: 4, fromWreck: true }],
});
