import { useState } from 'react';
import { GAME_TYPES_ON_OFFER } from '#shared/campaign/battles/forces';
import type { CampaignPrompt, CampaignView } from '#shared/campaign/play';
import { isEmpty } from '#shared/campaign/teams';
import { placeName } from '#shared/campaign/tiles';
import { type Clash, findTeam, type Id, teamsAt, tileOf } from '#shared/campaign/war';
import { listed } from '#shared/engine/words';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { Banner } from '../../session/hud/banner';
import { openDialog } from '../../session/hud/dialogs/open-dialog';
import { ReplayLink } from '../../session/hud/dialogs/result';
import { hasOpponent, isPlaying, makeMotion } from '../../session/motions';
import { isMySeat, useSession } from '../../session/session';
import { Switch } from '../../ui/fields';
import { BattleLink } from '../battle-link';
import { useWarFocus } from '../focus';
import { actingTeam } from '../offers';
import { decide, useMyPrompt } from '../presenter';
import { OrderAnswers, OrdersText } from './orders';
import { lineUpOf } from './strength';

const AWAITED: Record<CampaignPrompt['kind'], string> = {
  place: 'to place a Team.',
  orders: 'to give orders.',
  base: 'to finish at a Base.',
  join: 'to say who joins the battle.',
  'game-type': 'to pick the game type.',
  battle: 'to finish the battle.',
  retreat: 'to retreat.',
};

function Joining({ view, teams }: { view: CampaignView; teams: Id[] }) {
  const [joining, setJoining] = useState(teams);
  return (
    <>
      {teams.map((id) => (
        <Switch
          key={id}
          label={findTeam(view, id)?.name ?? ''}
          on={joining.includes(id)}
          onChange={(on) => setJoining(on ? [...joining, id] : joining.filter((each) => each !== id))}
        />
      ))}
      <button
        className="primary"
        disabled={joining.length === 0}
        onClick={() => decide({ type: 'join', teams: joining })}
      >
        Send them in
      </button>
      <button onClick={() => decide({ type: 'join', teams: [] })}>Send nobody</button>
    </>
  );
}

const GameTypes = () =>
  GAME_TYPES_ON_OFFER.map((gameType) => (
    <button key={gameType} className="option game-type" onClick={() => decide({ type: 'game-type', gameType })}>
      <strong>{GAME_TYPES[gameType].name}</strong>
      <span className="small quiet">{GAME_TYPES[gameType].summary}</span>
    </button>
  ));

function useAsked(view: CampaignView, prompt: CampaignPrompt | null) {
  const team = actingTeam(
    view,
    prompt,
    useWarFocus((focus) => focus.team),
  );
  const battle = view.clash && `${view.clash.name}: ${lineUpOf(view, view.clash)}.`;
  switch (prompt?.kind) {
    case 'place':
      return { text: `Press a lit tile to place ${team?.name}.` };
    case 'retreat':
      return { text: `${team?.name} must retreat. Press a lit tile.` };
    case 'orders':
      return { text: <OrdersText view={view} />, answers: <OrderAnswers view={view} /> };
    case 'join':
      return {
        text: `${battle} These Teams are near enough to join.`,
        answers: <Joining view={view} teams={prompt.teams} />,
      };
    case 'game-type':
      return { text: `${battle} Pick the game type.`, answers: <GameTypes /> };
    case 'base': {
      const doomed = team
        ? teamsAt(view, tileOf(team))
            .filter(isEmpty)
            .map(({ name }) => name)
        : [];
      return {
        text: `${team?.name} is in ${team && placeName(view.terms.map, tileOf(team))}. Use its services, on the right.${doomed.length > 0 ? ' A Team needs a unit and a pilot.' : ''}`,
        answers: (
          <button className={doomed.length > 0 ? undefined : 'primary'} onClick={() => decide({ type: 'leave-base' })}>
            {doomed.length > 0 ? `Leave, and dissolve ${listed(doomed)}` : 'Leave the Base'}
          </button>
        ),
      };
    }
    default:
      return null;
  }
}

const handOver = () => makeMotion({ type: 'amend', amendment: { type: 'bots' } });

function Meanwhile({ clash: { number, how, forces } }: { clash: Clash }) {
  const [playing, asks] = [useSession(isPlaying), useSession(hasOpponent)];
  const isMine = how !== 'bots' && forces.some(({ seat }) => isMySeat(seat));
  // With nobody to ask, one stray press would give the battle away for good.
  const [isHandingOver, setHandingOver] = useState(false);
  if (isHandingOver && isMine)
    return (
      <>
        <button onClick={() => setHandingOver(false)}>Keep the battle</button>
        <button className="primary" onClick={handOver}>
          Hand it to the computer for good
        </button>
      </>
    );
  return (
    <>
      <BattleLink number={number} className={isMine ? 'button primary' : 'button'}>
        {isMine ? 'Go to the battle' : 'Watch the battle'}
      </BattleLink>
      {playing && isMine && (
        <>
          <button onClick={asks ? handOver : () => setHandingOver(true)}>
            {asks ? 'Ask to let' : 'Let'} the computer fight it
          </button>
          <button onClick={() => openDialog('result')}>Type in a result</button>
        </>
      )}
    </>
  );
}

export function WarBanner({ view }: { view: CampaignView }) {
  const asked = useAsked(view, useMyPrompt());
  const clash = view.prompt?.kind === 'battle' ? view.clash : null;
  const refereed = clash && {
    words: (
      <bdi>
        {clash.name}, is being fought{clash.how === 'bots' && ' by the computer'}: {lineUpOf(view, clash)}.
        {clash.gameType && ` The game type is ${GAME_TYPES[clash.gameType].name}.`}
      </bdi>
    ),
    answers: <Meanwhile clash={clash} />,
  };
  return (
    <Banner
      turnOf={view.seat}
      awaited={view.prompt && AWAITED[view.prompt.kind]}
      asked={asked && { ...asked, text: <bdi>{asked.text}</bdi> }}
      refereed={refereed ?? undefined}
      review={<ReplayLink />}
    />
  );
}
