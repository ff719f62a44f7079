import { unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, refuse, type Refusal } from '../../engine/refusal';
import type { Scenario } from '../../formats/scenario';
import { centreOf, snap, within, type Rectangle } from '../../geometry/measure';
import { musterArmy, type Roster } from '../armies/roster';
import type { Catalogue } from '../catalogue';
import { percent } from '../figures';
import type { Field, Sheet, Terms } from '../terms';
import { areaOfQuarter, oppositeQuarter, quarterAt } from '../victory/quarters';
import { fieldOf } from './field';

const LARGEST_ZONE = 0.25;

/** setup.zones */
function zoneOf(field: Field, [[x1, z1], [x2, z2]]: Scenario['sides'][number]['zone']): Rectangle | Refusal {
  const from = { x: Math.min(x1, x2), z: Math.min(z1, z2) };
  const to = { x: Math.max(x1, x2), z: Math.max(z1, z2) };
  if (to.x > field.width || to.z > field.depth) {
    return refuse(`A deployment zone reaches ${to.x}, ${to.z}, off a table of ${field.width} by ${field.depth}.`);
  }
  const [area, most] = [(to.x - from.x) * (to.z - from.z), field.width * field.depth * LARGEST_ZONE];
  if (within(area, most)) return { from, to };
  return refuse(
    `A deployment zone covers ${snap(area)} square inches; the limit is ${percent(LARGEST_ZONE)} of the table, ${snap(most)}.`,
  );
}

const overlap = (a: Rectangle, b: Rectangle) =>
  a.from.x < b.to.x && b.from.x < a.to.x && a.from.z < b.to.z && b.from.z < a.to.z;

function zonesOf(field: Field, { sides, gameType }: Scenario): Rectangle[] | Refusal {
  const zones = allOrRefusal(sides.map(({ zone }) => zoneOf(field, zone)));
  if (isRefusal(zones)) return zones;
  // victory.territory
  if (gameType === 'territory') {
    const home = quarterAt(field, centreOf(present(zones[0], 'a zone')));
    return [home, oppositeQuarter(home)].map((quarter) => areaOfQuarter(field, quarter));
  }
  const clash = zones.some((zone, index) => zones.slice(0, index).some((other) => overlap(zone, other)));
  return clash ? refuse('The deployment zones overlap; each side needs ground of its own.') : zones;
}

/** setup.equal-points */
function rostersOf({ sides }: Scenario, catalogue: Catalogue): Roster[] | Refusal {
  const rosters = allOrRefusal(
    sides.map(({ army: named }) => {
      const army = typeof named === 'string' ? lookUp(catalogue.armies, named, 'army') : named;
      return isRefusal(army) ? army : musterArmy(army, catalogue);
    }),
  );
  if (isRefusal(rosters)) return rosters;
  const illegal = rosters.find(({ problems }) => problems.length > 0);
  if (illegal) return refuse(`${illegal.name}: ${illegal.problems.join(' ')}`);
  const limits = unique(rosters.map(({ limit }) => limit));
  return limits.length > 1 ? refuse(`The sides need the same points limit, not ${limits.join(' and ')}.`) : rosters;
}

/** Numbers the units that share a name, across both sides, so that the log is never in doubt. */
function numbered(sheets: [string, Sheet][]): [string, Sheet][] {
  const given = sheets.map(([, { name }]) => name);
  const taken = new Set(given);
  return sheets.map(([id, sheet]) => {
    if (given.indexOf(sheet.name) === given.lastIndexOf(sheet.name)) return [id, sheet];
    let number = 1;
    while (taken.has(`${sheet.name} ${number}`)) number++;
    const name = `${sheet.name} ${number}`;
    taken.add(name);
    return [id, { ...sheet, name }];
  });
}

const unitId = (seat: number, index: number) => `${String.fromCharCode(97 + seat)}${index + 1}`;

/** Checks a scenario, and gathers all that a battle of it needs. */
export function agreeTerms(scenario: Scenario, catalogue: Catalogue): Terms | Refusal {
  const map = typeof scenario.map === 'string' ? lookUp(catalogue.maps, scenario.map, 'map') : scenario.map;
  const field = isRefusal(map) ? map : fieldOf(map, catalogue);
  if (isRefusal(field)) return field;
  const [zones, rosters] = [zonesOf(field, scenario), rostersOf(scenario, catalogue)];
  if (isRefusal(zones)) return zones;
  if (isRefusal(rosters)) return rosters;

  const { name, briefing, gameType, options } = scenario;
  const [x, z] = scenario.objective ?? [field.width / 2, field.depth / 2];
  if (x > field.width || z > field.depth) return refuse(`The objective at ${x}, ${z} is off the table.`);
  const sheets = rosters.flatMap((roster, seat) =>
    roster.sheets.map((sheet, index): [string, Sheet] => [unitId(seat, index), sheet]),
  );
  const forces = rosters.flatMap((roster, seat) => {
    const [zone, units] = [zones[seat], roster.sheets.map((_, index) => unitId(seat, index))];
    return zone ? [{ name: roster.name, faction: roster.faction, team: seat, zone, units }] : [];
  });
  return {
    name,
    briefing,
    gameType,
    options,
    field,
    objective: { x, z },
    forces,
    sheets: Object.fromEntries(numbered(sheets)),
  };
}
