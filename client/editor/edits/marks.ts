import type { ScenarioSide, ScenarioWithMap } from '#shared/formats/scenario';
import { snapFacing, type Point, type Rectangle } from '#shared/geometry/measure';
import { zoneAsDrawn } from '#shared/skirmish/setup/drawn-zone';
import { clamp, positionOn } from './layout';

/** Edits of what a scenario marks on its table: zones, the objective and the units that start on it. */

const NARROWEST_ZONE = 2;

export function objectiveOf({ objective, map: { table } }: ScenarioWithMap): Point {
  const [x, z] = objective ?? [table.width / 2, table.depth / 2];
  return { x, z };
}

const withSide = (scenario: ScenarioWithMap, seat: number, change: (side: ScenarioSide) => ScenarioSide) => ({
  ...scenario,
  sides: scenario.sides.map((side, index) => (index === seat ? change(side) : side)),
});

function withZone(scenario: ScenarioWithMap, seat: number, change: (zone: Rectangle) => Rectangle): ScenarioWithMap {
  const { table } = scenario.map;
  return withSide(scenario, seat, (side) => {
    const { from, to } = change(zoneAsDrawn(side));
    return { ...side, zone: [positionOn(table, from), positionOn(table, to)] };
  });
}

/** It stops at the edge of the table, and keeps its size. */
export const zoneMoved = (scenario: ScenarioWithMap, seat: number, by: Point): ScenarioWithMap =>
  withZone(scenario, seat, ({ from, to }) => {
    const { width, depth } = scenario.map.table;
    const [x, z] = [clamp(by.x, -from.x, width - to.x), clamp(by.z, -from.z, depth - to.z)];
    return { from: { x: from.x + x, z: from.z + z }, to: { x: to.x + x, z: to.z + z } };
  });

/** `corner` says which edges follow: -1 for the lower, 1 for the higher. */
export const zoneResized = (scenario: ScenarioWithMap, seat: number, corner: Point, at: Point): ScenarioWithMap =>
  withZone(scenario, seat, ({ from, to }) => {
    const low = (axis: keyof Point) => (corner[axis] < 0 ? Math.min(at[axis], to[axis] - NARROWEST_ZONE) : from[axis]);
    const high = (axis: keyof Point) => (corner[axis] > 0 ? Math.max(at[axis], from[axis] + NARROWEST_ZONE) : to[axis]);
    return { from: { x: low('x'), z: low('z') }, to: { x: high('x'), z: high('z') } };
  });

/** Null leaves the unit to deploy as usual. */
export const unitPlaced = (
  scenario: ScenarioWithMap,
  seat: number,
  unit: number,
  pose: (Point & { facing: number }) | null,
): ScenarioWithMap =>
  withSide(scenario, seat, ({ placed: before = [], ...side }) => {
    const own = pose ? [{ unit, at: positionOn(scenario.map.table, pose), facing: snapFacing(pose.facing) }] : [];
    const placed = [...before.filter((each) => each.unit !== unit), ...own].toSorted((a, b) => a.unit - b.unit);
    return placed.length > 0 ? { ...side, placed } : side;
  });
