import type { CampaignView } from '#shared/campaign/play';
import { bareSheet } from '#shared/campaign/sheets';
import type { Id } from '#shared/campaign/war';
import { abilities } from '#shared/skirmish/abilities/all';
import { LOWEST_TRACK } from '#shared/skirmish/morale/tracks';
import { isMySeat, refusalIn, useSession } from '../../session/session';
import { Dialog } from '../../ui/dialog';
import { Failure } from '../../ui/states';
import { openPilot } from '../focus';
import { BattleList } from '../war-log';
import { Career } from './career';
import { rankOf } from './facts';
import { Renaming } from './renaming';

function findPilot({ teams, sides }: CampaignView, id: Id) {
  const serving = teams.flatMap((team) => team.crews.map((crew) => ({ crew, seat: team.seat, team, fate: null })));
  const fallen = sides.flatMap((side, seat) =>
    side.fallen.map((crew) => ({
      crew,
      seat,
      team: null,
      fate: `Round ${crew.round}: ${crew.pilot.name} ${crew.fate}.`,
    })),
  );
  return [...serving, ...fallen].find(({ crew }) => crew.id === id);
}

export function PilotDialog({ view, id }: { view: CampaignView; id: Id }) {
  const refusal = useSession(refusalIn);
  const found = findPilot(view, id);
  if (!found) return null;
  const { crew, seat, team, fate } = found;
  const { pilot, record } = crew;
  const unit = team?.units.find((each) => each.id === crew.unit);
  const figures = {
    Rank: rankOf(view, seat, crew),
    EXP: pilot.exp,
    Health: pilot.health,
    Mind: pilot.mind,
    Battles: record.battles.length,
    Kills: record.kills,
    Wounds: record.wounds,
  };
  const rules = [...pilot.traits, ...(pilot.mods ?? []), ...(pilot.heroics ?? [])].flatMap(
    (each) => abilities.get(each) ?? [],
  );
  return (
    <Dialog title={<bdi>{pilot.name}</bdi>} wide onClose={() => openPilot(null)}>
      <p>
        <bdi>{fate ?? `${team?.name}, ${unit ? `in ${bareSheet(view, unit).name}` : 'without a unit'}.`}</bdi>
      </p>
      <dl className="pilot-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt className="small quiet">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {team && Math.min(pilot.health, pilot.mind) <= 0 && (
        <p className="small warning">
          A pilot is lost when Health or Mind falls to {LOWEST_TRACK}. Aid at a Base raises both.
        </p>
      )}
      {rules.map(({ name, summary }) => (
        <p key={name} className="small">
          <strong>{name}</strong> <span className="quiet">{summary}</span>
        </p>
      ))}
      <BattleList view={view} battles={view.battles.filter(({ number }) => record.battles.includes(number))} />
      {team && isMySeat(seat) && !view.result && <Career view={view} team={team} crew={crew} />}
      {team && <Renaming seat={seat} member={id} name={pilot.name} what="pilot" />}
      <Failure message={refusal} />
    </Dialog>
  );
}
