import { bestBy, cachedByIdentity, sum } from '#shared/engine/collections';
import type { GameType } from '#shared/formats/scenario';
import { centreOf, distance, encloses, nearestIn, type Point } from '#shared/geometry/measure';
import { type Grid, routeLengths } from '#shared/geometry/routes';
import type { Altitude, Battle, Unit } from '#shared/skirmish/battle';
import { parentOf } from '#shared/skirmish/funnels/swarms';
import { walkableGrid } from '#shared/skirmish/movement/walkable';
import { enemyGround } from '#shared/skirmish/placing/request';
import { teamOf } from '#shared/skirmish/teams';
import { passengersOf } from '#shared/skirmish/transport/berths';
import { bodyOf, enemiesOf, isFielded, posed, sheetOf, touchingDistance, withUnit } from '#shared/skirmish/units';
import { areaOfQuarter, QUARTERS } from '#shared/skirmish/victory/quarters';
import { objectiveRadius, quartersLed } from '#shared/skirmish/victory/standing';
import { bombLoadsOn, gunsOn } from '#shared/skirmish/weapons';
import { memo, type Memo } from '#shared/engine/memo';
import { restlessness } from './outlook';

/** Shares of a unit's points: for each inch still to go, for having arrived, and for coming down to end a lull. */
const PULL = { enemy: 0.003, bomber: 0.025, restless: 0.012, post: 0.015, arrival: 0.15, down: 0.15 };

/** Where no walk leads to the goal, as from a roof, the straight line counts for this much more. */
const DETOUR = { times: 1.5, plus: 12 };

/** Near enough to an enemy for anything. */
const CONTACT = 7;
const BESIDE = 2;

/** Quarters count only at the end, so they are made for in the last few rounds. */
const LAST_ROUNDS = 3;

interface Goal {
  /** The same for any goal that covers the same ground. */
  key: string;
  /** In a straight line; 0 inside. */
  gapFrom(at: Point): number;
  /** It cannot be held from High Altitude. */
  isHeldLow?: true;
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
      const lead = sum(led.map((count, team) => (team === teamOf(battle, unit.seat) ? count : -count)));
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
  objective: ({ terms }) => ({ ...around([terms.objective], objectiveRadius(terms)), isHeldLow: true }),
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

/** It has weapons, and has used them all up. */
export function isSpent(battle: Battle, unit: Unit): boolean {
  const { weapons } = sheetOf(battle, unit);
  return weapons.length > 0 && weapons.every(({ id }) => unit.ammunition[id] === 'spent');
}

/** A swarm that has run dry makes for its parent, whatever the game. */
function postOf(battle: Battle, unit: Unit): Goal | undefined {
  const parent = parentOf(battle, unit);
  if (parent && isFielded(parent) && isSpent(battle, unit))
    return around([parent.pose], touchingDistance(battle, unit, parent) + BESIDE);
  return POSTS[battle.terms.gameType](battle, unit);
}

/** Those at High Altitude are no nearer for walking, so they are sought only when there is nobody else. */
function quarryOf(battle: Battle, unit: Unit): Point[] {
  const enemies = enemiesOf(battle, unit);
  const below = enemies.filter(({ altitude }) => altitude !== 'high');
  const quarry = below.length > 0 ? below : enemies;
  return quarry.length > 0 ? quarry.map(({ pose }) => pose) : [enemyGround(battle, unit.seat)];
}

/** A unit with bombs and no gun does nothing from afar, so it presses on through fire. */
function pullOfEnemy(battle: Battle, unit: Unit): number {
  const sheet = sheetOf(battle, unit);
  return bombLoadsOn(sheet).length > 0 && gunsOn(sheet).length === 0 ? PULL.bomber : PULL.enemy;
}

/** Where a unit should be going. */
export interface Mission {
  /** What a spot is worth for the ground alone: nearness on foot to the enemy, and to whatever wins the game. */
  ground: (at: Point, altitude?: Altitude | null) => number;
  /** In inches: to its post if it has one, or else to the enemy. */
  wayLeft: (from: Point) => number;
  hasPost: boolean;
}

export function missionOf(battle: Battle, unit: Unit): Mission {
  const party = [unit, ...passengersOf(battle, unit)];
  const points = sum(party.map((each) => sheetOf(battle, each).points));
  const isArmed = party.some((each) => sheetOf(battle, each).weapons.length > 0 && !isSpent(battle, each));
  const [post, restless] = [postOf(battle, unit), restlessness(battle)];
  const toEnemy = wayTo(battle, unit, around(quarryOf(battle, unit), CONTACT));
  const toPost = post && wayTo(battle, unit, post);
  const eagerness = (isArmed ? pullOfEnemy(battle, unit) : 0) + (post ? 0 : PULL.restless * restless);

  function ground(at: Point, altitude = unit.altitude): number {
    const isHigh = altitude === 'high';
    const left = toPost?.(at);
    const posted = left === 0 && !(isHigh && post?.isHeldLow) ? PULL.arrival : -PULL.post * (left ?? 0);
    return points * (posted - eagerness * toEnemy(at) - (isHigh ? PULL.down * restless : 0));
  }
  return { ground, wayLeft: toPost ?? toEnemy, hasPost: post !== undefined };
}
