import { CircleHelp, Eye, Settings, UserPlus, Volume2, VolumeX } from 'lucide-react';
import type { Battle } from '#shared/skirmish/battle';
import { counted } from '#shared/skirmish/figures';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { useSession } from '../battle/session';
import { changeSettings, useSettings } from '../battle/settings';
import { useWholeBattle } from '../battle/stage';
import { Wordmark } from '../ui/page';
import { SideMark } from '../ui/side-mark';
import { Term } from '../ui/term';
import { GLOSSARY } from './glossary';
import { IconButton } from './icon-button';

export type DialogName = 'invite' | 'settings' | 'help';

function progressOf({ round, roundsRolled, terms }: Battle): string {
  const { rounds } = GAME_TYPES[terms.gameType];
  if (round === 0) return 'Deployment';
  if (rounds?.are === 'target') return `Round ${round}, hold for ${roundsRolled}`;
  return rounds ? `Round ${round} of ${roundsRolled}` : `Round ${round}`;
}

function Player({ seat }: { seat: number }) {
  const battle = useWholeBattle();
  const holder = useSession(({ table }) => table?.seats[seat]);
  const { measure, scores } = GAME_TYPES[battle.terms.gameType];
  const [unit, ...rest] = measure.split(' ');
  const presence = !holder?.name ? 'open seat' : holder.connected ? 'here' : 'away';
  return (
    <li className="player" data-side={seat} aria-current={battle.round > 0 && battle.seat === seat}>
      <SideMark seat={seat} />
      <strong>
        <bdi>{holder?.name ?? battle.terms.forces[seat]?.name}</bdi>
      </strong>
      {holder && !holder.computer && <span className={`presence ${presence}`}>{holder.mine ? 'you' : presence}</span>}
      <Term means={GLOSSARY.commandPoints}>{battle.sides[seat]?.commandPoints} CP</Term>
      <Term means={`The score: ${measure}.`}>
        {scores(battle)[seat]} <span className="wide-only">{unit}</span> {rest.join(' ')}
      </Term>
    </li>
  );
}

export function TopBar({ open }: { open(dialog: DialogName): void }) {
  const battle = useWholeBattle();
  const table = useSession((session) => session.table);
  const muted = useSettings((settings) => settings.muted);
  const gameType = GAME_TYPES[battle.terms.gameType];
  return (
    <header className="top-bar">
      <Wordmark />
      <h1>{battle.terms.name}</h1>
      <span className="quiet">
        <Term means={gameType.summary}>{gameType.name}</Term> · {progressOf(battle)}
      </span>
      <ul className="players" aria-label="Players">
        {battle.sides.map((_, seat) => (
          <Player key={seat} seat={seat} />
        ))}
      </ul>
      {!!table?.spectators.length && (
        <Term means={`Watching: ${table.spectators.join(', ')}`}>
          <Eye size={16} /> {counted(table.spectators.length, 'spectator')}
        </Term>
      )}
      {table?.isOwner && (
        <button onClick={() => open('invite')}>
          <UserPlus size={16} /> Invite
        </button>
      )}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label="Mute"
        pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      />
      <IconButton icon={Settings} label="Settings" onClick={() => open('settings')} />
      <IconButton icon={CircleHelp} label="Controls" hotkey="?" onClick={() => open('help')} />
    </header>
  );
}
