import { sum, unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Scenario } from '../../formats/scenario';
import { centreOf, type Rectangle, snap, within } from '../../geometry/measure';
import { musterArmy, type Roster, whyUnfit } from '../armies/roster';
import type { Catalogue } from '../catalogue';
import { whyOutOfPlace } from '../conditions/conditions';
import { percent } from '../figures';
import type { Field, Sheet, Terms, UnitSheet } from '../terms';
import { areaOfQuarter, oppositeQuarter, quarterAt } from '../victory/quarters';
import { fieldOf } from './field';
import { whyInSight, zonesOf } from './zones';

/** Numbered from 0 in the order in which they first appear. */
function teamsIn({ sides }: Scenario): number[] | Refusal {
  const banners = sides.map(({ team }, seat) => team ?? `alone ${seat}`);
  const teams = unique(banners);
  return teams.length < 2 ? refuse('The sides cannot all be on one team.') : banners.map((banner) => teams.indexOf(banner));
}

function rostersOf({ sides, options }: Scenario, { theatre }: Field, catalogue: Catalogue): Roster[] | Refusal {
  const rosters = allOrRefusal(
    sides.map(({ army: named }) => {
      const army = typeof named === 'string' ? lookUp(catalogue.armies, named, 'army') : named;
      return isRefusal(army) ? army : musterArmy(army, catalogue, options);
    }),
  );
  if (isRefusal(rosters)) return rosters;

  for (const { name, problems, sheets } of rosters) {
    const faults = [...problems, whyUnfit(sheets, theatre) ?? []].flat();
    if (faults.length > 0) return refuse(`${name}: ${faults.join(' ')}`);
  }
  return rosters;
}

/** setup.equal-points */
function whyUnequal(rosters: Roster[], teams: number[]): Refusal | undefined {
  const limits = unique(unique(teams).map((team) => sum(rosters.filter((_, seat) => teams[seat] === team).map(({ limit }) => limit))));
  return limits.length > 1 ? refuse(`The sides need the same points limit, not ${limits.join(' and ')}.`) : undefined;
}

/** Numbers the units that share a name, across all sides, so that the log is never in doubt. */
function numbered(sheets: [string, UnitSheet][]): [string, UnitSheet][] {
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
  const [zones, rosters, teams] = [zonesOf(field, scenario), rostersOf(scenario, field, catalogue), teamsIn(scenario)];
  if (isRefusal(zones)) return zones;
  if (isRefusal(rosters)) return rosters;
 if (isRefusal(teams)) return teams;

 const { name, briefing, gameType, options } = scenario;
 const objection = whyUnequal(rosters, teams) ?? whyOutOfPlace(options, field.theatre);
 if (objection) return objection;
  const [x, z] = scenario.objective ?? [field.width / 2, field.depth / 2];
  if (x > field.width || z > field.depth) return refuse(`The objective at ${x}, ${z} is off the table.`);
  const sheets = rosters.flatMap((roster, seat) =>
    roster.sheets.map((sheet, index): [string, UnitSheet] => [unitId(seat, index), sheet]),
  );
  const forces = rosters.flatMap((roster, seat) => {
    const [zone, units] = [zones[seat], roster.sheets.map((_, index) => unitId(seat, index))];
    return zone ? [{ name: roster.name, faction: roster.faction, team: teams[seat] ?? seat, zone, units }] : [];
  });
  const terms = { name, briefing, gameType, options, field, objective: { x, z }, forces, sheets: Object.fromEntries(numbered(sheets)) };
 return (gameType === 'battle-royale' && whyInSight(terms)) || terms;
}
