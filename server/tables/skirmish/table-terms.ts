import { lookUp } from '#shared/engine/look-up';
import { isRefusal, refuse, type Refusal } from '#shared/engine/refusal';
import type { Army } from '#shared/formats/army';
import type { BattleMap, MapPiece } from '#shared/formats/map';
import type { Scenario } from '#shared/formats/scenario';
import type { NewTable } from '#shared/protocol/requests';
import { agreeTerms } from '#shared/skirmish/setup/agree';
import type { Terms } from '#shared/skirmish/terms';
import { generateTable, NoRoomError } from '#shared/skirmish/terrain/generate/generate';
import { waterForBoats } from '#shared/skirmish/terrain/generate/kept-water';
import { catalogue } from '../../content';
import { mapOf } from './scenarios';
import { randomSeed } from '../secrets';

type Request = Pick<NewTable, 'teams' | 'gameType' | 'options' | 'rollTerrain'> & { armies?: Army[] };

/** A scenario, and the terms that it comes to. */
interface Checked {
  scenario: Scenario;
  terms: Terms;
}

function checked(scenario: Scenario): Checked | Refusal {
  const terms = agreeTerms(scenario, catalogue);
  return isRefusal(terms) ? terms : { scenario, terms };
}

function scenarioFor(scenario: Scenario, { armies, teams, gameType, options }: Request): Scenario | Refusal {
  const count = scenario.sides.length;
  if (teams && teams.length !== count) return refuse(`Give a team, or none, for each of the ${count} sides.`);
  const sides = scenario.sides.map((side, seat) => ({
    ...side,
    army: armies?.[seat] ?? side.army,
    limit: armies?.[seat]?.limit ?? side.limit,
    team: teams ? (teams[seat] ?? undefined) : side.team,
  }));
  // A scenario's rounds are for its own game type, as in another they would count something else.
  const game = gameType && gameType !== scenario.gameType ? { gameType, rounds: undefined } : {};
  return { ...scenario, ...game, sides, options: options ?? scenario.options };
}

/** The terrain has dice of its own, as it is settled before the match has a seed. */
function rollTerrain(table: BattleMap['table'], terms: Terms): MapPiece[] | Refusal {
  const { gameType, forces, objective } = terms;
  const brief = {
    table,
    zones: forces.map(({ zone }) => zone),
    objective: gameType === 'objective' ? objective : undefined,
    screened: gameType === 'battle-royale',
    water: waterForBoats(terms),
  };
  try {
    return generateTable({ ...brief, theme: 'rolled', seed: randomSeed() }, catalogue.terrain).terrain;
  } catch (error) {
    if (error instanceof NoRoomError) return refuse(error.message);
    throw error;
  }
}

function onRolledTerrain({ scenario, terms }: Checked): Checked | Refusal {
  const map = mapOf(scenario);
  const terrain = rollTerrain(map.table, terms);
  if (isRefusal(terrain)) return terrain;
  const onIt = checked({ ...scenario, map: { ...map, terrain, name: 'Rolled terrain' } });
  return isRefusal(onIt) ? refuse(`The terrain that was rolled will not do. ${onIt.refused}`) : onIt;
}

/** A scenario, with whatever the table has changed. */
export function checkedScenario(written: Scenario, request: Request): Checked | Refusal {
  const scenario = scenarioFor(written, request);
  const asMapped = isRefusal(scenario) ? scenario : checked(scenario);
  return request.rollTerrain && !isRefusal(asMapped) ? onRolledTerrain(asMapped) : asMapped;
}

/** Of a scenario that comes with Sortie. */
export function termsFor({ scenario: name, ...request }: Request & { scenario: string }): Terms | Refusal {
  const written = lookUp(catalogue.scenarios, name, 'scenario');
  const found = isRefusal(written) ? written : checkedScenario(written, request);
  return isRefusal(found) ? found : found.terms;
}
