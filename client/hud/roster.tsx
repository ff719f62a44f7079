import { unique } from '#shared/engine/collections';
import type { Seat } from '#shared/engine/game';
import type { Unit } from '#shared/skirmish/battle';
import { moraleIntegrity } from '#shared/skirmish/morale/groups';
import { pointsIn } from '#shared/skirmish/orders/command-points';
import { teamsOf } from '#shared/skirmish/teams';
import { forceOf, isInPlay, sheetOf, sideOf } from '#shared/skirmish/units';
import { select } from '../battle/focus';
import { useSession } from '../session/session';
import { useWholeBattle } from '../battle/stage';
import { SideMark } from '../ui/side-mark';
import { Pips, TokenIcons, TokenWords } from './tokens';
import { tokensOf } from './unit-tokens';
import { usePointingAt } from './use-pointing-at';
import { WeatherDice } from './weather-dice';

/** A longer side starts folded. So do the other players' sides in a battle of more than twice as many units. */
const LONG_LIST = 16;

function Entry({ unit }: { unit: Unit }) {
  const battle = useWholeBattle();
  const { name, integrity, pilot, profile } = sheetOf(battle, unit);
  const goesByPilot = name === pilot.name;
  const isPresent = isInPlay(unit) && unit.status !== 'undeployed';
  const tokens = isPresent ? tokensOf(battle, unit) : [];
  return (
    <li>
      <button
        className="line entry"
        data-status={unit.status}
        data-lost={!isInPlay(unit)}
        onClick={() => select(unit.id)}
        {...usePointingAt(unit.id)}
      >
        <span className="grow">
          {name} {goesByPilot && <span className="quiet small">{profile.name}</span>}
        </span>
        <TokenIcons tokens={tokens.filter(({ common }) => common)} />
        {isPresent ? (
          <Pips now={unit.integrity} most={integrity} />
        ) : (
          <span className="quiet small">{isInPlay(unit) ? 'waiting' : unit.status}</span>
        )}
        {pilot.rank && pilot.name && !goesByPilot && !unit.replacementPilot && (
          <bdi className="token-words">{pilot.name}</bdi>
        )}
        <TokenWords tokens={tokens.filter(({ common }) => !common)} />
      </button>
    </li>
  );
}

const entries = (units: Unit[]) => units.map((unit) => <Entry key={unit.id} unit={unit} />);

function Group({ name, members }: { name: string; members: Unit[] }) {
  const battle = useWholeBattle();
  const survivor = members.find(isInPlay);
  return (
    <li className="group">
      <p className="row small">
        <b className="grow">{name}</b>
        {survivor && (
          <span className="quiet">
            Morale +{moraleIntegrity(battle, survivor)} · {pointsIn(sideOf(battle, survivor.seat), name)} CP
          </span>
        )}
      </p>
      <ul aria-label={name}>{entries(members)}</ul>
    </li>
  );
}

function Side({ seat }: { seat: Seat }) {
  const battle = useWholeBattle();
  const units = battle.units.filter((unit) => unit.seat === seat);
  const groupNameOf = (unit: Unit) => sheetOf(battle, unit).group;
  const inGroup = (name: string | null) => units.filter((unit) => groupNameOf(unit) === name);
  const isMine = useSession(({ table }) => table?.seats[seat]?.mine ?? false);
  const left = units.filter(isInPlay).length;
  const isOut = sideOf(battle, seat).standing !== 'playing';
  const isShort = units.length <= LONG_LIST && (battle.units.length <= LONG_LIST * 2 || isMine);
  return (
    <details data-side={seat} open={isShort && !isOut}>
      <summary>
        <SideMark seat={seat} /> {forceOf(battle, seat).name}{' '}
        <span className="quiet small count">{isOut ? 'out' : left < units.length && `${left} left`}</span>
      </summary>
      <WeatherDice seat={seat} />
      <ul>
        {entries(inGroup(null))}
        {unique(units.flatMap((unit) => groupNameOf(unit) ?? [])).map((name) => (
          <Group key={name} name={name} members={inGroup(name)} />
        ))}
      </ul>
    </details>
  );
}

export function Roster() {
  const teams = teamsOf(useWholeBattle().terms);
  const hasAlliances = teams.some((seats) => seats.length > 1);
  return (
    <nav className="panel scrolls stack tight" aria-label="Units">
      {teams.map((seats, team) => (
        <div key={team}>
          {hasAlliances && <p className="quiet small team">Team {team + 1}</p>}
          {seats.map((seat) => (
            <Side key={seat} seat={seat} />
          ))}
        </div>
      ))}
    </nav>
  );
}
