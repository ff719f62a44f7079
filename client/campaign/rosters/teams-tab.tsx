import type { CampaignView } from '#shared/campaign/play';
import { isSameTile } from '#shared/campaign/tiles';
import { sideName, type Team, teamsAt, teamsOf } from '#shared/campaign/war';
import { rankedBy } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { isMySeat } from '../../session/session';
import { useWarFocus } from '../focus';
import { actingTeam } from '../offers';
import { useMyPrompt } from '../presenter';
import { Headlines } from '../war-log';
import { TeamCard } from './team-card';

/** This screen's own come first. */
export const seatsInOrder = ({ sides }: CampaignView): Seat[] =>
  rankedBy([...sides.keys()], (seat) => Number(isMySeat(seat)));

export function TeamsTab({ view }: { view: CampaignView }) {
  const prompt = useMyPrompt();
  const { team: selected, target } = useWarFocus();
  const acting = actingTeam(view, prompt, selected);
  const alsoMeant = prompt?.kind === 'base' ? acting?.at : target;
  const isOpen = (team: Team) =>
    team === acting || team.id === selected || Boolean(alsoMeant && isSameTile(team.at, alsoMeant));
  const [defender] = target ? teamsAt(view, target) : [];
  const sides = seatsInOrder(view).map((seat) => (
    <div key={seat} className="stack tight">
      <h3>{sideName(view, seat)}</h3>
      {teamsOf(view, seat).length === 0 && <p className="quiet">No Teams.</p>}
      {teamsOf(view, seat).map((team) => (
        <TeamCard
          key={team.id}
          view={view}
          team={team}
          isOpen={isOpen(team)}
          isSought={team === (defender ?? acting)}
        />
      ))}
    </div>
  ));
  return (
    <>
      <Headlines view={view} />
      {sides}
    </>
  );
}
