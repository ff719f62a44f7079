import type { CampaignView } from '#shared/campaign/play';
import { baseAt, isSameTile, placeName } from '#shared/campaign/tiles';
import { findTeam, holderOf, type Team, teamsAt, tileOf } from '#shared/campaign/war';
import { counted } from '#shared/engine/words';
import type { Tile } from '#shared/formats/campaign-map';
import { selectTeam, useWarFocus } from '../focus';
import { ordersIn } from '../offers';
import { OrderButton } from '../order-button';
import { decide } from '../presenter';
import { strengthOf } from './strength';

const isEnemyBase = (view: CampaignView, { seat }: Team, at: Tile) =>
  baseAt(view.terms.map, at) !== undefined && holderOf(view, at) !== seat;

function attackText(view: CampaignView, team: Team, at: Tile): string {
  const defenders = teamsAt(view, at).filter(({ marks }) => !marks.includes('fought'));
  const stakes = isEnemyBase(view, team, at) ? ' Only storming the Base can take it.' : '';
  return `Attack ${strengthOf(view, defenders)} with ${strengthOf(view, [team])}?${stakes} An attack cannot be taken back.`;
}

export function OrdersText({ view }: { view: CampaignView }): string {
  const { team: id, target, isRaising } = useWarFocus();
  const [team, left] = [findTeam(view, id), `${counted(view.actionsLeft, 'action')} left.`];
  if (isRaising)
    return 'A new Team takes an action, and starts empty. Buy its units and recruit its pilots at the Base.';
  if (ordersIn(view).length === 0) return `${left} Spend EXP under Pilots, or end the turn.`;
  if (team?.seat !== view.seat)
    return `${left} ${view.actionsLeft > 0 ? 'Press one of your Teams.' : 'A Team with Good Intel can still move.'}`;
  if (target) return attackText(view, team, target);
  const isBusy = ordersIn(view).some((order) => 'team' in order && order.team === team.id);
  return `${left} ${isBusy ? `Press a lit tile for ${team.name}.` : `${team.name} can do no more. Press another Team.`}`;
}

function Attacks({ view, team, at }: { view: CampaignView; team: Team; at: Tile }) {
  const { map } = view.terms;
  const isBase = isEnemyBase(view, team, at);
  const onSent = () => useWarFocus.setState({ target: null });
  return (
    <>
      {isBase && (
        <OrderButton className="primary" command={{ type: 'capture', team: team.id, at }} onSent={onSent}>
          Storm the Base
        </OrderButton>
      )}
      <OrderButton
        className={isBase ? undefined : 'primary'}
        command={{ type: 'battle', team: team.id, at }}
        onSent={onSent}
      >
        Give battle at {placeName(map, tileOf(team))}
      </OrderButton>
      <button onClick={() => selectTeam(team.id)}>Cancel</button>
    </>
  );
}

function AtBase({ view, team }: { view: CampaignView; team: Team }) {
  const [{ map }, at] = [view.terms, tileOf(team)];
  if (baseAt(map, at) === undefined) return null;
  const isOwn = holderOf(view, at) === team.seat;
  return (
    <OrderButton
      className="primary"
      command={isOwn ? { type: 'enter-base', team: team.id } : { type: 'capture', team: team.id, at }}
    >
      {isOwn ? 'Enter' : 'Capture'} <bdi>{placeName(map, at)}</bdi>
    </OrderButton>
  );
}

function Raising({ view, bases }: { view: CampaignView; bases: Tile[] }) {
  const stop = () => selectTeam(null);
  return (
    <>
      {bases.map((at) => (
        <OrderButton key={`${at}`} command={{ type: 'raise-team', at }} onSent={stop}>
          Form it at <bdi>{placeName(view.terms.map, at)}</bdi>
        </OrderButton>
      ))}
      <button onClick={stop}>Cancel</button>
    </>
  );
}

export function OrderAnswers({ view }: { view: CampaignView }) {
  const { team: id, target, isRaising } = useWarFocus();
  const team = view.teams.find((each) => each.id === id && each.seat === view.seat);
  // Full ones too, so that a player can learn why no Team can be formed.
  const bases = view.terms.map.bases.flatMap(({ at }) => (holderOf(view, at) === view.seat ? [at] : []));
  if (team && target && !isSameTile(team.at, target)) return <Attacks view={view} team={team} at={target} />;
  if (isRaising) return <Raising view={view} bases={bases} />;
  function endTurn() {
    decide({ type: 'end-turn' });
    selectTeam(null);
  }
  return (
    <>
      {team && view.actionsLeft > 0 && <AtBase view={view} team={team} />}
      {bases.length > 0 && view.actionsLeft > 0 && (
        <button onClick={() => useWarFocus.setState({ team: null, isRaising: true })}>Form a new Team</button>
      )}
      <button className={view.actionsLeft === 0 ? 'primary' : undefined} onClick={endTurn}>
        End turn
      </button>
    </>
  );
}
