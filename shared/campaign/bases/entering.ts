import { type Refusal, refuse } from '../../engine/refusal';
import type { Tile } from '../../formats/campaign-map';
import { whyNoActions } from '../orders/moving';
import { type Plan, type Play, tell } from '../play';
import { whyOverstacked } from '../stacking';
import { raiseTeam } from '../teams';
import { baseAt, placeName } from '../tiles';
import { type CampaignOptions, type Team, teamsAt, teamsOf, tileOf, type War } from '../war';

/** campaign.team-cap. The book sets a historical campaign no limit; ours keeps the map readable. */
export const mostTeams = ({ historical }: Pick<CampaignOptions, 'historical'>): number => (historical ? 16 : 8);

function whyClosed(war: War, tile: Tile): Refusal | undefined {
  const base = baseAt(war.terms.map, tile);
  if (base === undefined || war.owners[base] !== war.seat) return refuse('That is not a Base of yours.');
  return war.captured.includes(base)
    ? refuse('A Base gives no service in the turn in which it is captured.')
    : whyNoActions(war);
}

function enter(play: Play, team: Team, verb: string): void {
  const tile = tileOf(team);
  play.state.actionsLeft--;
  tell(play, 'base', team.seat, `${team.name} ${verb} ${placeName(play.state.terms.map, tile)}.`, {
    team: team.id,
    tiles: [tile],
  });
  play.call({ kind: 'base', at: 'services', team: team.id });
}

export const planEntry = (war: War, team: Team): Plan =>
  whyClosed(war, tileOf(team)) ?? ((play) => enter(play, team, 'enters'));

/** r.new-teams */
export function planRaising(war: War, at: Tile): Plan {
  const [there, most] = [teamsAt(war, at), mostTeams(war.terms.options)];
  const why =
    (teamsOf(war, war.seat).length >= most && `A side has at most ${most} Teams.`) ||
    (there.some(({ seat }) => seat !== war.seat) && 'An enemy Team holds that tile.') ||
    whyOverstacked(war, at, [...there, { units: [] }]);
  return (
    whyClosed(war, at) ?? (why ? refuse(why) : (play) => enter(play, raiseTeam(play, war.seat, at), 'is formed at'))
  );
}
