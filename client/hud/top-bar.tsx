import { CircleHelp, Eye, Flag, Gavel, ScrollText, Settings, Undo2, UserPlus, Volume2, VolumeX } from 'lucide-react';
import type { Battle } from '#shared/skirmish/battle';
import { counted } from '#shared/skirmish/figures';
import { aimOf } from '#shared/skirmish/victory/aim';
import { GAME_TYPES } from '#shared/skirmish/victory/game-types';
import { isPlaying, takeBack } from '../battle/motions';
import { useSession } from '../battle/session';
import { changeSettings, useSettings } from '../battle/settings';
import { useWholeBattle } from '../battle/stage';
import { ONE_CLICK } from '../ui/one-click';
import { Wordmark } from '../ui/page';
import { Term } from '../ui/term';
import { Conditions } from './conditions';
import { openDialog } from './dialogs/open-dialog';
import { IconButton } from './icon-button';
import { Players } from './players';

function progressOf({ round, roundsRolled, terms }: Battle): string {
  const { rounds } = GAME_TYPES[terms.gameType];
  if (round === 0) return 'Deployment';
  if (rounds?.are === 'target') return `Round ${round}, hold for ${roundsRolled}`;
  return rounds ? `Round ${round} of ${roundsRolled}` : `Round ${round}`;
}

function TakeBack() {
  const needs = useSession((session) => session.takeBackNeeds);
  const pending = useSession(({ proposal }) => proposal !== null);
  const label = needs === 'consent' ? 'Ask to take back' : 'Take back';
  return (
    <button
      aria-label={label}
      title={`${label} (Ctrl+Z)`}
      disabled={needs === null || pending}
      onClick={takeBack}
      {...ONE_CLICK}
    >
      <Undo2 size={16} /> <span className="wide-only">{label}</span>
    </button>
  );
}

export function TopBar() {
  const playing = useSession(isPlaying);
  const battle = useWholeBattle();
  const table = useSession((session) => session.table);
  const muted = useSettings((settings) => settings.muted);
  const gameType = GAME_TYPES[battle.terms.gameType];
  return (
    <header className="top-bar" data-crowded={battle.sides.length > 2}>
      <Wordmark />
      <div className="situation">
        <h1>{battle.terms.name}</h1>
        <p className="row small quiet">
          {gameType.name !== battle.terms.name && <span className="wide-only">{gameType.name} ·</span>}
          <Term means={`${gameType.name}. ${aimOf(battle.terms)}`}>{progressOf(battle)}</Term>
          <Conditions />
        </p>
      </div>
      <Players />
      {!!table?.spectators.length && (
        <Term means={`Watching: ${table.spectators.join(', ')}`}>
          <Eye size={16} /> {counted(table.spectators.length, 'spectator')}
        </Term>
      )}
      {playing && <TakeBack />}
      {playing && <IconButton icon={Gavel} label="Overrule the referee" onClick={() => openDialog('referee')} />}
      <IconButton icon={ScrollText} label="Briefing and table rules" onClick={() => openDialog('briefing')} />
      {table && (
        <IconButton
          icon={Flag}
          label="This match: replay, dice, note, draw, concede"
          onClick={() => openDialog('match')}
        />
      )}
      {table?.isOwner && (
        <button aria-label="Invite" onClick={() => openDialog('invite')}>
          <UserPlus size={16} /> <span className="wide-only">Invite</span>
        </button>
      )}
      <IconButton
        icon={muted ? VolumeX : Volume2}
        label="Mute"
        pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      />
      <IconButton icon={Settings} label="Settings" onClick={() => openDialog('settings')} />
      <IconButton icon={CircleHelp} label="Controls" hotkey="?" onClick={() => openDialog('help')} />
    </header>
  );
}
