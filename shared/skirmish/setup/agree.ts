import { sum, unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Scenario } from '../../formats/scenario';
import { musterArmy, type Roster, whyUnfit } from '../armies/roster';
import type { Catalogue } from '../catalogue';
import { whyOutOfPlace } from '../conditions/conditions';
import type { Field, Terms } from '../terms';
import { fieldOf } from './field';
import { whyMisplaced } from './pre-placed';
import { SETTINGS } from './settings';
import { whyInSight, zonesOf } from './zones';

/** Numbered from 0 in the order in which they first appear. */
function teamsIn({ sides }: Scenario): number[] | Refusal {
  const banners = sides.map(({ team }, seat) => team ?? `alone ${seat}`);
  const teams = unique(banners);
  return teams.length < 2
    ? refuse('The sides cannot all be on one team.')
    : banners.map((banner) => teams.indexOf(banner));
}

function rostersOf({ sides, options }: Scenario, { theatre }: Field, catalogue: Catalogue): Roster[] | Refusal {
  const rosters = allOrRefusal(
    sides.map(({ army: named, limit, placed = [] }) => {
      const army = typeof named === 'string' ? lookUp(catalogue.armies, named, 'army') : named;
      if (isRefusal(army)) return army;
      const stray = placed.find(({ unit }) => unit >= army.units.length);
      if (stray) return refuse(`${army.name} has no unit ${stray.unit} to place; they are counted from 0.`);
      return musterArmy({ ...army, limit: limit ?? army.limit }, catalogue, options);
    }),
  );
  if (isRefusal(rosters)) return rosters;

  for (const { name, problems, sheets, needs } of rosters) {
    const unagreed = needs.filter((id) => !options[id]).map((id) => `It needs the table setting ${SETTINGS[id].name}.`);
    const faults = [...problems, ...unagreed, whyUnfit(sheets, theatre) ?? []].flat();
    if (faults.length > 0) return refuse(`${name}: ${faults.join(' ')}`);
  }
  return rosters;
}

/** setup.equal-points */
function whyUnequal(rosters: Roster[], teams: number[]): Refusal | undefined {
  const limits = unique(
    unique(teams).map((team) => sum(rosters.filter((_, seat) => teams[seat] === team).map(({ limit }) => limit))),
  );
  return limits.length > 1 ? refuse(`The sides need the same points limit, not ${limits.join(' and ')}.`) : undefined;
}

/** Numbers the forces, or the units of all sides, that share a name, so that the log is never in doubt. */
function numbered<Named extends { name: string }>(things: Named[]): Named[] {
  const given = things.map(({ name }) => name);
  const taken = new Set(given);
  return things.map((thing) => {
    if (given.indexOf(thing.name) === given.lastIndexOf(thing.name)) return thing;
    let number = 1;
    while (taken.has(`${thing.name} ${number}`)) number++;
    const name = `${thing.name} ${number}`;
    taken.add(name);
    return { ...thing, name };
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

  const { name, briefing, gameType, rounds, options } = scenario;
  const objection = whyUnequal(rosters, teams) ?? whyOutOfPlace(options, field.theatre);
  if (objection) return objection;
  const [x, z] = scenario.objective ?? [field.width / 2, field.depth / 2];
  if (x > field.width || z > field.depth) return refuse(`The objective at ${x}, ${z} is off the table.`);
  const sheets = rosters.flatMap((roster, seat) =>
    roster.sheets.map((sheet, index) => ({ ...sheet, id: unitId(seat, index) })),
  );
  const forces = rosters.flatMap((roster, seat) => {
    const [zone, units] = [zones[seat], roster.sheets.map((_, index) => unitId(seat, index))];
    const placed = scenario.sides[seat]?.placed?.map(({ unit, at, facing }) => ({
      unit: unitId(seat, unit),
      x: at[0],
      z: at[1],
      facing,
    }));
    const force = { name: roster.name, faction: roster.faction, team: teams[seat] ?? seat, units };
    return zone ? [{ ...force, zone, ...(placed && { placed }) }] : [];
  });
  const terms = {
    name,
    briefing,
    gameType,
    ...(rounds && { rounds }),
    options,
    field,
    objective: { x, z },
    forces: numbered(forces),
    sheets: Object.fromEntries(numbered(sheets).map(({ id, ...sheet }) => [id, sheet])),
  };
  return (gameType === 'battle-royale' && whyInSight(terms)) || (whyMisplaced(terms) ?? terms);
}
