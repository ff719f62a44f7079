import type { MapPiece } from '#shared/formats/map';
import type { ScenarioWithMap } from '#shared/formats/scenario';

type Spot = MapPiece['at'];

const clamp = (value: number, most: number) => Math.round(Math.min(most, Math.max(0, value)) * 1000) / 1000;

/**
 * The pieces keep their layout about the middle of the table, and so do the objective and the placed units.
 * What would fall off stops at the edge, and `strays` lists those pieces. Zones keep their share of the table.
 */
export function resized(scenario: ScenarioWithMap, width: number, depth: number) {
  const { map, sides, objective } = scenario;
  const shifted = ([x, z]: Spot): Spot => [x + (width - map.table.width) / 2, z + (depth - map.table.depth) / 2];
  const kept = (spot: Spot): Spot => [clamp(shifted(spot)[0], width), clamp(shifted(spot)[1], depth)];
  const scaled = ([x, z]: Spot): Spot => [
    clamp((x * width) / map.table.width, width),
    clamp((z * depth) / map.table.depth, depth),
  ];
  const isOff = ([x, z]: Spot) => x < 0 || z < 0 || x > width || z > depth;
  const next: ScenarioWithMap = {
    ...scenario,
    ...(objective && { objective: kept(objective) }),
    map: {
      ...map,
      table: { ...map.table, width, depth },
      terrain: map.terrain.map((piece) => ({ ...piece, at: kept(piece.at) })),
    },
    sides: sides.map((side) => ({
      ...side,
      zone: [scaled(side.zone[0]), scaled(side.zone[1])],
      ...(side.placed && { placed: side.placed.map((unit) => ({ ...unit, at: kept(unit.at) })) }),
    })),
  };
  return { next, strays: map.terrain.flatMap(({ at }, index) => (isOff(shifted(at)) ? index : [])) };
}
