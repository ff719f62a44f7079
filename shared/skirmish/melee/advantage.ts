import { sum } from '../../engine/collections';
import { present } from '../../engine/present';
import type { Fighter, MeleeFrame } from '../frames';
import { note, roll, type Play } from '../play';
import { nameOf, unitOf } from '../units';
import { countsAsEquipped, dexterityOf } from './arms';

const weaponOf = (fighter: Fighter) => present(fighter.weapon, 'a declared weapon');

function rollFor(play: Play, fighter: Fighter): number {
  const dexterity = dexterityOf(weaponOf(fighter));
  const purpose = fighter.charge ? 'Advantage (Charge)' : 'Advantage';
  const rolled = roll(play, unitOf(play.state, fighter.unit), purpose, fighter.charge ? 2 : 1, (faces) => ({
    outcome: `${sum(faces)} + ${dexterity} DEX = ${sum(faces) + dexterity}`,
  }));
  return sum(rolled) + dexterity;
}

/** r.advantage: the two fighters, in the order in which they strike. */
export function byAdvantage(play: Play, [first, second]: MeleeFrame['fighters']): MeleeFrame['fighters'] {
  const battle = play.state;
  const readiness = (fighter: Fighter) =>
    Number(countsAsEquipped(battle, unitOf(battle, fighter.unit), weaponOf(fighter)));
  let lead = readiness(first) - readiness(second);
  const unopposed = lead !== 0;
  while (lead === 0) lead = rollFor(play, first) - rollFor(play, second);

  const [winner, loser] = lead > 0 ? [first, second] : [second, first];
  const because = unopposed ? `: ${nameOf(battle, { id: loser.unit })} has no close combat weapon ready` : '';
  note(play, unitOf(battle, winner.unit), `has the Advantage${because}.`);
  return [winner, loser];
}
