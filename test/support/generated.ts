import { range } from '#shared/engine/collections';
import { scenarioSchema } from '#shared/formats/scenario';
import { encloses, toLocal } from '#shared/geometry/measure';
import { overlaps } from '#shared/geometry/outline';
import { bodyOfPiece } from '#shared/geometry/piece';
import { generateTable } from '#shared/skirmish/terrain/generate/generate';
import { FEATURES, PIECE_SIZES } from '#shared/skirmish/terrain/themes';
import { catalogue } from '../../server/content';

const zone = (x, z, width, depth) => ({ from: { x, z }, to: { x: x + width, z: z + depth } });

/** Ways to deploy on a table of a width and depth. */
export const DEPLOYMENTS = {
  edges: (w, d) => [0, d - 10].map((z) => zone(0, z, w, 10)),
  ends: (w, d) => [0, w - 12].map((x) => zone(x, 0, 12, d)),
  corners: (w, d) => [zone(0, 0, 24, 14), zone(w - 24, d - 14, 24, 14)],
  three: (w, d) => [zone(0, 0, 18, 12), zone(w - 18, 0, 18, 12), zone(w / 2 - 9, d - 12, 18, 12)],
  four: (w, d) => [0, d - 12].flatMap((z) => [0, w - 16].map((x) => zone(x, z, 16, 12))),
  six: (w, d) => [0, d - 12].flatMap((z) => [0, w / 2 - 7.5, w - 15].map((x) => zone(x, z, 15, 12))),
};

/** A generated table, and a scenario on it. */
export function generated({ width, depth, theatre = 'planet', deployment = 'edges', gameType = 'skirmish', ...order }) {
  const table = { width, depth, theatre, mat: 'grass' };
  const zones = DEPLOYMENTS[deployment](width, depth);
  const objective = gameType === 'objective' ? (order.objective ?? { x: width / 2, z: depth / 2 }) : undefined;
  const screened = gameType === 'battle-royale';
  const { terrain, sections } = generateTable(
    { theme: 'rolled', ...order, table, zones, objective, screened },
    catalogue.terrain,
  );
  const scenario = scenarioSchema.parse({
    format: 'sortie/scenario',
    version: 1,
    name: 'Generated',
    map: { format: 'sortie/map', version: 1, name: 'Generated', table, terrain },
    gameType,
    objective: objective && [objective.x, objective.z],
    sides: zones.map(({ from, to }, seat) => ({
      army: seat % 2 ? 'zeon-starter' : 'federation-starter',
      zone: [from, to].map(({ x, z }) => [x, z]),
    })),
  });
  return { table, zones, objective, terrain, sections, scenario };
}

/** For each quarter and size, how many different pieces of that theme and size lie in it to answer the roll. */
export const piecesFound = ({ terrain, sections }) =>
  sections.map(({ theme, area, pieces }) =>
    PIECE_SIZES.map((size) => {
      const suits = ({ piece, at: [x, z] }) =>
        encloses(area, { x, z }) && FEATURES[theme][size].some((feature) => feature.piece === piece);
      return terrain.filter((piece, place) => pieces[size].includes(place) && suits(piece)).length;
    }),
  );

/** A disc this wide, at two neighbouring inches, leaves 6 inches clear all the way between them. */
const RADIUS = Math.hypot(3, 0.5) + 0.001;

/** Rolls a disc out of the first zone, against the outlines that the referee uses. Over water, all of it stays on a bridge. */
export function hasWideWays({ table: { width, depth }, zones, objective, terrain }) {
  const pieces = terrain.map((piece) => ({ ...catalogue.terrain.get(piece.piece), ...piece }));
  const bridges = pieces.filter(({ spans }) => spans);
  const isCarried = (at) =>
    bridges.some(({ at: [x, z], size, rotation }) => {
      const local = toLocal(at, { x, z }, rotation);
      return Math.abs(local.x) <= size[0] / 2 - RADIUS && Math.abs(local.z) <= size[2] / 2 + RADIUS;
    });
  const barriers = pieces
    .map((piece) => ({ piece, body: bodyOfPiece(piece) }))
    .filter(({ piece, body }) => piece.ground === 'sheer' || ['platform', 'obstacle'].includes(body.role));
  const isOpen = (at) =>
    encloses(zone(0, 0, width, depth), at, RADIUS) &&
    !barriers.some(({ piece, body }) => overlaps(body.outline, at, RADIUS) && !(piece.water && isCarried(at)));

  const pointOf = (cell) => ({ x: cell % width, z: Math.floor(cell / width) });
  const unseen = new Set(range(width * depth).filter((cell) => isOpen(pointOf(cell))));
  const goals = [...zones, ...(objective ? [zone(objective.x - 1, objective.z - 1, 2, 2)] : [])];
  for (const start of unseen) {
    const reached = [start];
    for (const cell of reached)
      reached.push(...[-1, 1, -width, width].map((step) => cell + step).filter((next) => unseen.delete(next)));
    if (goals.every((goal) => reached.some((cell) => encloses(goal, pointOf(cell))))) return true;
  }
  return false;
}
