import { sum, unique } from '../../engine/collections';
import { lookUp } from '../../engine/look-up';
import { present } from '../../engine/present';
import { allOrRefusal, isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Options, Scenario, ScenarioSide, ScenarioWithMap } from '../../formats/scenario';
import type { Point } from '../../geometry/measure';
import { musterArmy, type Roster, whyUnfit } from '../armies/roster';
import type { Catalogue } from '../catalogue';
import { whyOutOfPlace } from '../conditions/conditions';
import type { Field, Terms } from '../terms';
import { whyTooCrowded } from './crowding';
import type { Fault } from './fault';
import { fieldOf } from './field';
import { placingFaults } from './pre-placed';
import { SETTINGS } from './settings';
import { sightFaults, zoneFaults, zonesOf } from './zones';

/** All that a scenario refers to by name, once it has its map. */
export type ScenarioContent = Omit<Catalogue, 'maps' | 'scenarios'>;

/** Numbered from 0 in the order in which they first appear. */
function teamsIn({ sides }: Scenario): number[] {
  const banners = sides.map(({ team }, seat) => team ?? `alone ${seat}`);
  return banners.map((banner) => unique(banners).indexOf(banner));
}

function rosterOf(
  { army: named, limit, placed = [] }: ScenarioSide,
  options: Options,
  content: ScenarioContent,
): Roster | Refusal {
  const army = typeof named === 'string' ? lookUp(content.armies, named, 'army') : named;
  if (isRefusal(army)) return army;
  const stray = placed.find(({ unit }) => unit >= army.units.length);
  if (stray) return refuse(`${army.name} has no unit ${stray.unit} to place; they are counted from 0.`);
  return musterArmy({ ...army, limit: limit ?? army.limit }, content, options);
}

function whyBarred(
  { name, problems, sheets, needs }: Roster,
  options: Options,
  { theatre }: Field,
): Refusal | undefined {
  const unagreed = needs.filter((id) => !options[id]).map((id) => `It needs the table setting ${SETTINGS[id].name}.`);
  const faults = [...problems, ...unagreed, whyUnfit(sheets, theatre) ?? []].flat();
  return faults.length > 0 ? refuse(`${name}: ${faults.join(' ')}`) : undefined;
}

/** setup.equal-points */
function whyUnequal(rosters: Roster[], teams: number[]): Refusal | undefined {
  if (unique(teams).length < 2) return refuse('The sides cannot all be on one team.');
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

function termsOf(scenario: Scenario, field: Field, rosters: Roster[], objective: Point): Terms {
  const { name, briefing, gameType, rounds, options } = scenario;
  const [zones, teams] = [zonesOf(field, scenario), teamsIn(scenario)];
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
  return {
    name,
    briefing,
    gameType,
    ...(rounds && { rounds }),
    options,
    field,
    objective,
    forces: numbered(forces),
    sheets: Object.fromEntries(numbered(sheets).map(({ id, ...sheet }) => [id, sheet])),
  };
}

/** Every fault of a scenario, and its terms in spite of them, unless its map or an army cannot be made out. */
export function draftTerms(scenario: ScenarioWithMap, content: ScenarioContent): { terms?: Terms; faults: Fault[] } {
  const field = fieldOf(scenario.map, content);
  if (isRefusal(field)) return { faults: [field] };
  const crowding = whyTooCrowded(field);
  if (crowding) return { faults: [crowding] };
  const { sides, gameType, options } = scenario;
  const mustered = sides.map((side) => rosterOf(side, options, content));
  const rosters = allOrRefusal(mustered);
  const [x, z] = scenario.objective ?? [field.width / 2, field.depth / 2];
  const faults = [
    ...zoneFaults(field, scenario),
    ...mustered.map((roster, side) => {
      const objection = isRefusal(roster) ? roster : whyBarred(roster, options, field);
      return objection && { ...objection, side };
    }),
    !isRefusal(rosters) && whyUnequal(rosters, teamsIn(scenario)),
    whyOutOfPlace(options, field.theatre),
    (x > field.width || z > field.depth) && refuse(`The objective at ${x}, ${z} is off the table.`),
    ...(gameType === 'battle-royale' ? sightFaults(zonesOf(field, scenario), { field, options }) : []),
  ].filter(isRefusal);
  if (isRefusal(rosters)) return { faults };
  const terms = termsOf(scenario, field, rosters, { x, z });
  return { terms, faults: [...faults, ...placingFaults(terms)] };
}

/** Checks a scenario, and gathers all that a battle of it needs. */
export function agreeTerms(scenario: Scenario, catalogue: Catalogue): Terms | Refusal {
  const map = typeof scenario.map === 'string' ? lookUp(catalogue.maps, scenario.map, 'map') : scenario.map;
  if (isRefusal(map)) return map;
  const { terms, faults } = draftTerms({ ...scenario, map }, catalogue);
  return faults[0] ? refuse(faults[0].refused) : present(terms, 'terms, where there is no fault');
}
