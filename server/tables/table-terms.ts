import { diceStream } from '#shared/engine/dice';
import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Scenario } from '#shared/formats/scenario';
import type { Rectangle } from '#shared/geometry/measure';
import type { NewTable } from '#shared/protocol/requests';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import type { Terms } from '#shared/skirmish/terms';
import { rollTerrain } from '#shared/skirmish/terrain/rolled-terrain';
import { catalogue } from '../content';
import { randomSeed } from './secrets';

type Request = Omit<NewTable, 'seats'>;

/** Inches around the objective that rolled terrain leaves open. */
const OPEN_GROUND = 3;

function scenarioFor({ scenario: name, armies, teams, gameType, options }: Request): Scenario | Refusal {
  const scenario = lookUp(catalogue.scenarios, name, 'scenario');
  if (isRefusal(scenario)) return scenario;
  const count = scenario.sides.length;
  if (armies && armies.length !== count) return refuse(`Pick ${count} armies.`);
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
function onRolledTerrain(scenario: Scenario, asMapped: Terms): Terms | Refusal {
  const map = typeof scenario.map === 'string' ? lookUp(catalogue.maps, scenario.map, 'map') : scenario.map;
  if (isRefusal(map)) return map;
  const rolled = rollTerrain(map, keptClear(asMapped), catalogue.terrain, diceStream(randomSeed()));
  const terms = agreeTerms({ ...scenario, map: { ...rolled, name: 'Rolled terrain' } }, catalogue);
  return isRefusal(terms) ? refuse(`The terrain that was rolled will not do. ${terms.refused}`) : terms;
}

/** A scenario from the menu, with whatever the table has changed. */
export function termsFor(request: Request): Terms | Refusal {
  const scenario = scenarioFor(request);
  if (isRefusal(scenario)) return scenario;
  const terms = agreeTerms(scenario, catalogue);
  return request.rollTerrain && !isRefusal(terms) ? onRolledTerrain(scenario, terms) : terms;
}
