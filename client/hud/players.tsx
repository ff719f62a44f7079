import { Trophy } from 'lucide-react';
import { rankedBy } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import { teamOf, teamsOf } from '#shared/skirmish/teams';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { Player } from '../session/hud/player';
import { useWholeBattle } from '../battle/stage';
import { teamLabel } from '../ui/team-label';
import { Term } from '../ui/term';
import { GLOSSARY } from './glossary';

const PLACES = ['1st', '2nd', '3rd', '4th', '5th', '6th'];

function Score({ team }: { team: number }) {
  const battle = useWholeBattle();
  const { measure, scores } = GAME_TYPES[battle.terms.gameType];
  const score = scores(battle)[team];
  return (
    <Term means={`The score: ${measure}.`}>
      <Trophy size={11} />
      {score} <span className="measure">{score === 1 ? measure.replace('s ', ' ') : measure}</span>
    </Term>
  );
}

function Side({ seat, alone }: { seat: Seat; alone?: boolean }) {
  const battle = useWholeBattle();
  const [side, force] = [battle.sides[seat], battle.terms.forces[seat]];
  const isOut = side?.standing !== 'playing';
  const place = battle.sides.length > 2 && PLACES[battle.turnOrder.indexOf(seat)];
  return (
    <Player
      seat={seat}
      side={force?.name}
      hasTurn={battle.round > 0 && battle.seat === seat}
      isOut={isOut}
      isAllied={!alone}
    >
      {isOut ? (
        <Term means="This side takes no more turns.">{side?.standing === 'conceded' ? 'Conceded' : 'Out'}</Term>
      ) : (
        <>
          {place && <Term means="This side’s place in the order of turns.">Plays {place}</Term>}
          <Term means={GLOSSARY.commandPoints}>{side.commandPoints} CP</Term>
        </>
      )}
      {alone && <Score team={teamOf(battle, seat)} />}
    </Player>
  );
}

/** Every side, with allies together around the score that they share. More than two stand in the order of play. */
export function Players() {
  const { terms, turnOrder } = useWholeBattle();
  const placeOf = (seats: Seat[]) =>
    terms.forces.length > 2 ? turnOrder.findIndex((seat) => seats.includes(seat)) : 0;
  const isSettled = turnOrder.length === terms.forces.length;
  const teams = rankedBy([...teamsOf(terms).entries()], ([, seats]) => (isSettled ? -placeOf(seats) : 0));
  return teams.map(([team, allies]) =>
    allies.length === 1 ? (
      allies.map((seat) => <Side key={seat} seat={seat} alone />)
    ) : (
      <li key={`team ${team}`} className="team">
        <div className="small">
          <p className="quiet">{teamLabel(terms, team)}</p>
          <Score team={team} />
        </div>
        <ul aria-label={teamLabel(terms, team) ?? undefined}>
          {allies.map((seat) => (
            <Side key={seat} seat={seat} />
          ))}
        </ul>
      </li>
    ),
  );
}
