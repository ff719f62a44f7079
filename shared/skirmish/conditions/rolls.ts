import type { Seat } from '../../engine/game';
import { present } from '../../engine/present';
import type { TimeOfDay } from '../../formats/scenario';
import { react } from '../hooks/reactions';
import { type Play, rollDie } from '../play';
import { fielded } from '../units';
import { ENVIRONMENT_NAMES, environmentsIn, TIME_NAMES } from './conditions';

/** r.env-tables: from a roll of 1 to a roll of 6. */
const TIME_TABLE: TimeOfDay[] = ['dawn', 'day', 'day', 'dusk', 'dusk', 'night'];

export function rollConditions(play: Play, seat: Seat): void {
  const { terms, conditions } = play.state;
  const { environment, time } = terms.options;
  if (environment === 'rolled') {
    const read = (face: number) =>
      present(environmentsIn(terms.field.theatre)[Math.ceil(face / 2) - 1], 'an environment');
    conditions.environment = read(rollDie(play, { seat }, 'Environment', (face) => ENVIRONMENT_NAMES[read(face)]));
  }
  if (time === 'rolled') {
    const read = (face: number) => present(TIME_TABLE[face - 1], 'a time of day');
    conditions.time = read(rollDie(play, { seat }, 'Time of day', (face) => TIME_NAMES[read(face)]));
  }
}

/** r.debris */
export function showerDebris(play: Play): void {
  const battle = play.state;
  if (battle.conditions.environment !== 'debris') return;
  const source = ENVIRONMENT_NAMES.debris;
  const halfHit = (face: number) => ['north', 'south'][Math.ceil(face / 2) - 1];
  const half = halfHit(
    rollDie(play, battle, source, (face) => (halfHit(face) ? `the ${halfHit(face)} half is hit` : 'nothing falls')),
  );
  const hit = fielded(battle).filter(
    ({ pose }) => half === (pose.z > battle.terms.field.depth / 2 ? 'north' : 'south'),
  );
  react(play, [{ source, value: hit.map(({ id }) => ({ type: 'damage', unit: id, amount: 1 })) }]);
}
