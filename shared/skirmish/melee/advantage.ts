import { sum } from '../../engine/collections';
import { present } from '../../engine/present';
import type { Battle } from '../battle';
import type { Fighter, MeleeFrame } from '../frames';
import { whoSays } from '../hooks/ask';
import { note, roll, type Play } from '../play';
import { nameOf, unitOf } from '../units';
import { countsAsEquipped, dexterityOf } from './arms';

type Pair = MeleeFrame['fighters'];

const weaponOf = (fighter: Fighter) => present(fighter.weapon, 'a declared weapon');

const bothWays = ([first, second]: Pair): Pair[] => [
  [first, second],
  [second, first],
];

function rollFor(play: Play, [fighter, foe]: Pair, reroll?: string): number {
  const [dulled] = whoSays(play.state, unitOf(play.state, foe.unit), 'dullsFoe', {});
  const dexterity = dulled ? 0 : dexterityOf(weaponOf(fighter));
  const because = reroll ?? (fighter.charge && 'Charge');
  const purpose = because ? `Advantage (${because})` : 'Advantage';
  const rolled = roll(play, unitOf(play.state, fighter.unit), purpose, fighter.charge ? 2 : 1, (faces) => ({
    outcome: `${sum(faces)} + ${dexterity} DEX${dulled ? ` (${dulled})` : ''} = ${sum(faces) + dexterity}`,
  }));
  return sum(rolled) + dexterity;
}

/** Whoever is losing uses a reroll, since that can do it no harm. Ties are rolled afresh. */
function byRoll(play: Play, fighters: Pair): Pair {
  const sides = bothWays(fighters).map((pair) => ({
    pair,
    total: 0,
    rerolls: whoSays(play.state, unitOf(play.state, pair[0].unit), 'rerollsAdvantage', {}),
  }));
  for (;;) {
    const loser = sides.find((side) => sides.some((other) => other.total > side.total));
    const reroll = loser?.rerolls.shift();
    if (!loser) for (const side of sides) side.total = rollFor(play, side.pair);
    else if (reroll) loser.total = rollFor(play, loser.pair, reroll);
    else return [loser.pair[1], loser.pair[0]];
  }
}

/** r.advantage: the first of these tests that only one fighter passes settles it. */
function withoutRoll(battle: Battle, fighters: Pair): { pair: Pair; because: string } | undefined {
  const always = ([{ unit }]: Pair) => whoSays(battle, unitOf(battle, unit), 'alwaysHasAdvantage', {})[0];
  const now = (pair: Pair) => {
    const [{ unit, charge }] = pair;
    return !always(pair) && whoSays(battle, unitOf(battle, unit), 'hasAdvantage', { charging: charge !== null })[0];
  };
  const readier = ([fighter, foe]: Pair) =>
    countsAsEquipped(battle, unitOf(battle, fighter.unit), weaponOf(fighter)) &&
    `${nameOf(battle, { id: foe.unit })} has no close combat weapon ready`;

  for (const test of [always, now, readier]) {
    const [claim, rival] = bothWays(fighters).flatMap((pair) => {
      const because = test(pair);
      return because ? [{ pair, because }] : [];
    });
    if (claim && !rival) return claim;
  }
  return undefined;
}

/** The two fighters, in the order in which they strike. */
export function byAdvantage(play: Play, fighters: Pair): Pair {
  const settled = withoutRoll(play.state, fighters);
  const pair = settled?.pair ?? byRoll(play, fighters);
  note(play, unitOf(play.state, pair[0].unit), `has the Advantage${settled ? `: ${settled.because}` : ''}.`);
  return pair;
}
