import { agreeCampaign, STARTING_TEAMS } from '#shared/campaign/agree';
import type { CampaignTerms, War } from '#shared/campaign/war';
import { range } from '#shared/engine/collections';
import { lookUp } from '#shared/engine/look-up';
import { type CampaignMap, campaignMapSchema } from '#shared/formats/campaign-map';
import { WARS } from '#shared/formats/campaign-terms';
import { checkFile, readJson } from '#shared/formats/read-file';
import { optionsSchema } from '#shared/formats/scenario';
import { loadRays } from '#shared/geometry/rays';
import { USUAL_MAP, USUAL_TEAM_LIMIT, usualTeamOf } from '#shared/protocol/campaign';
import { fightOut } from '../../bots/campaign/fighting';
import { campaignMaps, catalogue } from '../../content';
import { usable } from '../input-error';
import { bytesOf } from '../named-file';
import type { Contest } from '../../simulation/contest';
import { type ContestOptions, refuseFlags } from './options';

const LARGEST_MAP = 1_000_000;

async function mapAt(path: string): Promise<CampaignMap> {
  const missing = `There is no file or campaign map called "${path}". Sortie comes with: ${[...campaignMaps.keys()].join(', ')}.`;
  const { value, lineOf } = usable(readJson(usable(await bytesOf(path, LARGEST_MAP, missing)), LARGEST_MAP), path);
  return usable(checkFile(value, campaignMapSchema, lineOf), path);
}

export async function contestOf(given: ContestOptions): Promise<Contest<CampaignTerms>> {
  refuseFlags(given, ['armies', 'decks', 'with'], 'campaign');
  const { scenario: name = USUAL_MAP } = given;
  const map = campaignMaps.get(name) ?? (await mapAt(name));
  await loadRays();
  const teams = WARS[map.war].factions.map((faction) =>
    range(STARTING_TEAMS).map(() => usable(lookUp(catalogue.armies, usualTeamOf(faction), 'army'))),
  );
  const options = { limit: USUAL_TEAM_LIMIT, historical: false, carriesMorale: false, battle: optionsSchema.parse({}) };
  const setup = usable(agreeCampaign({ name: map.name, map, options, teams }, catalogue), name);
  return {
    setup,
    title: setup.name,
    sides: setup.sides.map((side, team) => ({ name: side.name, team })),
    teams: setup.sides.map((side) => side.name),
    size: `the map has ${setup.sides.length} sides`,
    referee: (view, bots, seed, effort) => fightOut(view as War, catalogue.terrain, bots, seed, effort),
  };
}
