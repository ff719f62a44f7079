import type { GameId } from '#shared/protocol/games';
import type { Menu } from '#shared/protocol/responses';
import type { Lobby } from '../storage/lobbies';
import { campaignHost } from './campaign/host';
import { gundamWarHost, msWarHost } from './cards/hosts';
import type { Host } from './host';
import { skirmishHost } from './skirmish/host';

/** A host is only ever given its own game's requests and lobbies, which the compiler cannot follow. */
const anyHost = <Request, L extends Lobby>(host: Host<Request, L>) => host as unknown as Host;

const hosts: Record<GameId, Host> = {
  skirmish: anyHost(skirmishHost),
  'ms-war': anyHost(msWarHost),
  'gundam-war': anyHost(gundamWarHost),
  campaign: anyHost(campaignHost),
};

/** A request that names no game is for a battle. */
export const hostOf = ({ game = 'skirmish' }: { game?: GameId | undefined }): Host => hosts[game];

export function buildMenu(): Menu {
  const parts = Object.values(hosts).map((host) => host.menu());
  return {
    scenarios: parts.flatMap(({ scenarios = [] }) => scenarios),
    gameTypes: parts.flatMap(({ gameTypes = [] }) => gameTypes),
    decks: parts.flatMap(({ decks = [] }) => decks),
  };
}
