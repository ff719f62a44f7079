import { bestBy, cachedByIdentity, sum } from '#shared/engine/collections';
import type { GameType } from '#shared/formats/scenario';
import { centreOf, distance, encloses, nearestIn, type Point } from '#shared/geometry/measure';
import { type Grid, routeLengths } from '#shared/geometry/routes';
import type { Battle, Unit } from '#shared/skirmish/battle';
import { walkableGrid } from '#shared/skirmish/movement/walkable';
import { bodyOf, enemiesOf, posed, sheetOf, withUnit } from '#shared/skirmish/units';
import { areaOfQuarter, QUARTERS } from '#shared/skirmish/victory/quarters';
import { objectiveRadius, quartersLed } from '#shared/skirmish/victory/standing';
import { memo, type Memo } from '../../memo';
import { restlessness } from './outlook';

/** Shares of a unit's points: for each inch still to go, and for having arrived. */
const PULL = { enemy: 0.003, restless: 0.012, post: 0.015, arrival: 0.15 };

/** Where no walk leads to the goal, as from a roof, the straight line counts for this much more. */
const DETOUR = { times: 1.5, plus: 12 };

/** Near enough to an enemy for anything. */
const CONTACT = 7;

/** Quarters count only at the end, so they are made for in the last few rounds. */
const LAST_ROUNDS = 3;

interface Goal {
  /** The same for any goal that covers the same ground. */
  key: string;
  /** In a straight line; 0 inside. */
  gapFrom(at: Point): number;
}

const around = (centres: Point[], radius: number): Goal => ({
  key: `${radius} of ${centres.map(({ x, z }) => `${x},${z}`).join(' ')}`,
  gapFrom: (at) => Math.max(0, centres.reduce((least, centre) => Math.min(least, distance(at, centre)), 1e3) - radius),
});

/** The quarter in which this unit would tip the count furthest its own way; of equals, the nearest. */
function quarterToTake(battle: Battle, unit: Unit): Goal | undefined {
  if ((battle.roundsRolled ?? 0) - battle.round >= LAST_ROUNDS) return undefined;
  const { field } = battle.terms;
  const area = bestBy(
    QUARTERS.map((quarter) => areaOfQuarter(field, quarter)),
    (quarter) => {
      const led = quartersLed(withUnit(battle, posed(unit, { ...unit.pose, ...centreOf(quarter) })));
      const lead = sum(led.map((count, seat) => (seat === unit.seat ? count : -count)));
      const inside = encloses(quarter, unit.pose);
      return lead - (inside ? 0 : distance(unit.pose, nearestIn(quarter, unit.pose)) / field.width);
    },
  );
  const margin = bodyOf(battle, unit).radius / 2;
  return area && { key: JSON.stringify([area, margin]), gapFrom: (at) => distance(at, nearestIn(area, at, margin)) };
}

/** The ground that each game type wants a unit to stand on. */
const POSTS: Record<GameType, (battle: Battle, unit: Unit) => Goal | undefined> = {
  deathmatch: () => undefined,
  'battle-royale': () => undefined,
  skirmish: () => undefined,
  objective: ({ terms }) => around([terms.objective], objectiveRadius(terms)),
  territory: quarterToTake,
};

const routesOver = cachedByIdentity<Grid, Memo<(from: Point) => number>>(() => memo(8));

function wayTo(battle: Battle, unit: Unit, { key, gapFrom }: Goal): (from: Point) => number {
  const grid = walkableGrid(battle, unit);
  const walk = routesOver(grid)(key, () => routeLengths(grid, (at) => gapFrom(at) === 0));
  return (from) => {
    const gap = gapFrom(from);
    if (gap === 0) return 0;
    const length = walk(from);
    return Number.isFinite(length) ? length : gap * DETOUR.times + DETOUR.plus;
  };
}

/** What each spot is worth for the ground alone: nearness on foot to the enemy, and to whatever wins the game. */
export function groundWorth(battle: Battle, unit: Unit): (at: Point) => number {
  const { points } = sheetOf(battle, unit);
  const enemies = enemiesOf(battle, unit).map(({ pose }) => pose);
  const toEnemy = wayTo(battle, unit, around(enemies, CONTACT));
  const eagerness = PULL.enemy + PULL.restless * restlessness(battle);
  const post = POSTS[battle.terms.gameType](battle, unit);
  if (!post) return (at) => -points * eagerness * toEnemy(at);

  const toPost = wayTo(battle, unit, post);
  return (at) => {
    const left = toPost(at);
    return points * ((left === 0 ? PULL.arrival : -PULL.post * left) - PULL.enemy * toEnemy(at));
  };
}
