import type { Tile } from '../formats/campaign-map';
import { isSuit } from './sheets';
import { baseAt } from './tiles';
import { type Team, teamsAt, type War } from './war';

export const isSuitTeam = (war: War, { units }: Pick<Team, 'units'>): boolean =>
  units.some((unit) => isSuit(war, unit));

export const STACKING = {
  tile: 'A tile holds one Team of suits, or three other Teams.',
  base: 'A Base holds two Teams of suits, four others, or one and two.',
};

/** campaign.stacking, r.map-move */
export function whyOverstacked(war: War, tile: Tile, teams: Pick<Team, 'units'>[]): string | undefined {
  if (teams.length < 2) return undefined;
  const suits = teams.filter((team) => isSuitTeam(war, team)).length;
  const others = teams.length - suits;
  if (baseAt(war.terms.map, tile) === undefined) return suits > 0 || others > 3 ? STACKING.tile : undefined;
  return 2 * suits + others > 4 ? STACKING.base : undefined;
}

/** Why a Team cannot end a move in a tile. */
export function whyNoRoom(war: War, team: Team, tile: Tile): string | undefined {
  const there = teamsAt(war, tile).filter(({ id }) => id !== team.id);
  if (there.some(({ seat }) => seat !== team.seat)) return 'An enemy Team holds that tile.';
  return whyOverstacked(war, tile, [...there, team]);
}
