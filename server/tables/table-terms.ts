import { diceStream } from '#shared/engine/dice';
import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { Scenario } from '#shared/formats/scenario';
import type { Rectangle } from '#shared/geometry/measure';
import type { NewTable } from '#shared/protocol/requests';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import type { Terms } from '#shared/skirmish/terms';
import { rollTerrain } from '#shared/skirmish/terrain/rolled-terrain';
import { catalogue } from '../content';
import { randomSeed } from './secrets';

type Request = Pick<NewTable, 'scenario' | 'teams' | 'gameType' | 'options' | 'rollTerrain'> & { armies?: Army[] };

/** A scenario, and the terms that it comes to. */
interface Checked {
  scenario: Scenario;
  terms: Terms;
}

function checked(scenario: Scenario): Checked | Refusal {
  const terms = agreeTerms(scenario, catalogue);
  return isRefusal(terms) ? terms : { scenario, terms };
}

/** Inches around the objective that rolled terrain leaves open. */
const OPEN_GROUND = 3;

function scenarioFor({ scenario: name, armies, teams, gameType, options }: Request): Scenario | Refusal {
  const scenario = lookUp(catalogue.scenarios, name, 'scenario');
  if (isRefusal(scenario)) return scenario;
  const count = scenario.sides.length;
  if (teams && teams.length !== count) return refuse(`Give a team, or none, for each of the ${count} sides.`);
  const sides = scenario.sides.map(({ army, zone, team }, seat) => ({
    zone,
    army: armies?.[seat] ?? army,
    team: teams ? (teams[seat] ?? undefined) : team,
  }));
  return { ...scenario, sides, gameType: gameType ?? scenario.gameType, options: options ?? scenario.options };
}

function keptClear({ gameType, forces, objective: { x, z } }: Terms): Rectangle[] {
  // These zones are whole quarters, which have room for terrain and an army both.
  if (gameType === 'territory') return [];
  const around = { from: { x: x - OPEN_GROUND, z: z - OPEN_GROUND }, to: { x: x + OPEN_GROUND, z: z + OPEN_GROUND } };
  return [...forces.map(({ zone }) => zone), ...(gameType === 'objective' ? [around] : [])];
}

/** The terrain has dice of its own, as it is settled before the match has a seed. */
function onRolledTerrain({ scenario, terms: asMapped }: Checked): Checked | Refusal {
  const map = typeof scenario.map === 'string' ? lookUp(catalogue.maps, scenario.map, 'map') : scenario.map;
  if (isRefusal(map)) return map;
  const rolled = rollTerrain(map, keptClear(asMapped), catalogue.terrain, diceStream(randomSeed()));
  const onIt = checked({ ...scenario, map: { ...rolled, name: 'Rolled terrain' } });
  return isRefusal(onIt) ? refuse(`The terrain that was rolled will not do. ${onIt.refused}`) : onIt;
}

/** A scenario from the menu, with whatever the table has changed. */
export function checkedScenario(request: Request): Checked | Refusal {
  const scenario = scenarioFor(request);
  const asMapped = isRefusal(scenario) ? scenario : checked(scenario);
  return request.rollTerrain && !isRefusal(asMapped) ? onRolledTerrain(asMapped) : asMapped;
}

export function termsFor(request: Request): Terms | Refusal {
  const found = checkedScenario(request);
  return isRefusal(found) ? found : found.terms;
}
