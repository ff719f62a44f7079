import { unique } from '../../engine/collections';
import type { Seat } from '../../engine/game';
import { centreOf, encloses, type Point } from '../../geometry/measure';
import type { Battle, Unit } from '../battle';
import { listed, spot } from '../figures';
import { anySays } from '../hooks/ask';
import { areEnemies, bodyOf, sheetOf } from '../units';
import { isOnObjective } from '../victory/standing';
import { kindsOf } from './kinds';
import type { Warning } from './warning';
import { type Way, waysFrom } from './ways';

const MOST_NAMED = 3;

interface Goal {
  name: string;
  place: Pick<Warning, 'side' | 'at'>;
  isSoughtBy(seat: Seat): boolean;
  isReached(at: Point, radius: number): boolean;
}

function goalsOf(battle: Battle): Goal[] {
  const { terms } = battle;
  const zones = terms.forces.map(({ zone }, side): Goal => ({
    name: `zone ${side + 1}`,
    place: { side, at: centreOf(zone) },
    isSoughtBy: (seat) => areEnemies(battle, { seat }, { seat: side }),
    isReached: (at, radius) => encloses(zone, at, -radius / 2),
  }));
  const objective: Goal = {
    name: `the objective at ${spot(terms.objective)}`,
    place: { at: terms.objective },
    isSoughtBy: () => true,
    isReached: (at, radius) => isOnObjective(terms, at, radius),
  };
  return terms.gameType === 'objective' ? [objective, ...zones] : zones;
}

/** No terrain stops a flier, and nobody expects a ship or a fixed gun to cross the table. */
const goesOverland = (battle: Battle, unit: Unit) =>
  sheetOf(battle, unit).move > 0 && !anySays(battle, unit, 'flies', {}) && !anySays(battle, unit, 'keepsToWater', {});

function sentence(battle: Battle, units: Unit[], way: Way, goal: string): string {
  const names = unique(units.map((unit) => sheetOf(battle, unit).profile.name));
  const more = names.length - MOST_NAMED;
  const who = listed(more > 1 ? [...names.slice(0, MOST_NAMED), `${more} other kinds of unit`] : names);
  const zones = unique(units.map(({ seat }) => `${seat + 1}`));
  const journey = `${who} from ${zones.length > 1 ? 'zones' : 'zone'} ${listed(zones)} to ${goal}`;
  const widest = Math.max(...units.map((unit) => bodyOf(battle, unit).radius * 2));
  const opening = way === 'boost' ? 'Only a Boost gets' : 'There is no way for';
  return `${opening} ${journey}; walking needs a clear lane over ${widest.toFixed(1)} inches wide.`;
}

export function reachWarnings(battle: Battle): Warning[] {
  const travellers = battle.terms.forces.flatMap(({ zone }, seat) =>
    kindsOf(battle, seat)
      .filter(([unit]) => goesOverland(battle, unit))
      .map(([unit]) => ({ unit, wayTo: waysFrom(battle, unit, zone), radius: bodyOf(battle, unit).radius })),
  );
  return goalsOf(battle).flatMap((goal) => {
    const tried = travellers
      .filter(({ unit }) => goal.isSoughtBy(unit.seat))
      .map(({ unit, wayTo, radius }) => ({ unit, way: wayTo((at) => goal.isReached(at, radius)) }));
    return (['none', 'boost'] as const).flatMap((way) => {
      const units = tried.filter((each) => each.way === way).map(({ unit }) => unit);
      if (units.length === 0) return [];
      return { text: sentence(battle, units, way, goal.name), stopsPlay: false, ...goal.place };
    });
  });
}
