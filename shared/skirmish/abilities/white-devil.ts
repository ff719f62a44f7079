import { boostForDamage } from '../hooks/gifts';
import { heroic } from '../hooks/rule';

export const whiteDevil = heroic({
  id: 'white-devil',
  name: 'White Devil',
  summary: 'In its own turn, a shot that does damage earns a free Boost. It is never flanked. Only in a Gundam.',
  problems: ({ tags }) => [!tags.includes('gundam') && 'is no Gundam. Drop White Devil, or move its pilot to one'],
  afterShooting: boostForDamage,
  unflankable: () => true,
  remarks: ({ attacking, situation }) => attacking && situation.mode === 'shoot' && 'Damage earns a free Boost',
});
