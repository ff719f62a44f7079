import { isJammed } from '../conditions/conditions';
import { heroicMod } from '../hooks/rule';

export const heroicCockpit = heroicMod({
  id: 'heroic-cockpit',
  name: 'Panoramic Cockpit',
  summary: 'It is never flanked, by shot or by Charge. Minovsky particles stop this.',
  unflankable: ({ battle }) => !isJammed(battle),
});
