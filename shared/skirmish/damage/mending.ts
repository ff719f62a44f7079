import { present } from '../../engine/present';
import type { Battle, Part, Unit } from '../battle';
import { ask } from '../hooks/ask';
import { spend, unspent } from '../hooks/uses';
import { note } from '../play';
import type { Manoeuvre } from '../turn/manoeuvres';
import { PARTS } from './chart';
import { levelDueTo } from './locations';

const menderOf = (battle: Battle, unit: Unit) =>
  ask(battle, unit, 'mendsDamage', {}).find(({ value: use }) => unspent(unit, use));

/** What a location's lost Integrity causes is beyond mending. */
const lastingLevel = (battle: Battle, unit: Unit, part: Part) =>
  unit.limbs && part !== 'engine' && part !== 'weapons' ? levelDueTo(battle, unit, part) : 0;

export const mendingManoeuvres = (Object.keys(PARTS) as Part[]).map((part): Manoeuvre & { part: Part } => ({
  part,
  id: `mend-${part}`,
  name: `Mend ${PARTS[part].name}`,
  summary: 'Once a battle: removes one level of Damage Chart damage.',
  isFor: (battle, unit) => unit.wounds[part] > lastingLevel(battle, unit, part) && Boolean(menderOf(battle, unit)),
  plan: (battle, unit) => ({
    speed: 'slow',
    take(play) {
      const { source, value: use } = present(menderOf(battle, unit), 'a rule that mends');
      spend(unit, use);
      unit.wounds[part]--;
      note(play, unit, `mends one level of ${PARTS[part].name} damage (${source}).`);
    },
  }),
}));
