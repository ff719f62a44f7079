import { BookOpen, CircleHelp, Eye, Flag, Hand, Settings, Undo2, UserPlus, Volume2, VolumeX } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '#shared/engine/words';
import { toggleRules, useRulesOpening } from '../../reference/opening';
import { IconButton } from '../../ui/icon-button';
import { ONE_CLICK } from '../../ui/one-click';
import { Wordmark } from '../../ui/page';
import { Term } from '../../ui/term';
import { isPlaying, makeMotion, takeBack } from '../motions';
import { useSession } from '../session';
import { changeSettings, useSettings } from '../settings';
import { CampaignLink } from './campaign-link';
import { openDialog } from './dialogs/open-dialog';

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

function Dispute() {
  const offered = useSession(({ mayDispute, proposal }) => mayDispute && !proposal);
  return (
    offered && (
      <button
        aria-label="Dispute"
        title="Ask for what your opponent last did by hand to be taken back"
        onClick={() => makeMotion({ type: 'dispute' })}
        {...ONE_CLICK}
      >
        <Hand size={16} /> <span className="wide-only">Dispute</span>
      </button>
    )
  );
}

interface TopBarProps {
  title: string;
  /** Where the game stands, under the title. */
  situation: ReactNode;
  players: ReactNode;
  /** The players need a line to themselves. */
  crowded?: boolean;
  /** The game's own buttons. */
  children?: ReactNode;
}

export function TopBar({ title, situation, players, crowded = false, children }: TopBarProps) {
  const playing = useSession(isPlaying);
  const table = useSession((session) => session.table);
  const muted = useSettings((settings) => settings.muted);
  const rulesAreOpen = useRulesOpening() !== null;
  return (
    <header className="top-bar" data-crowded={crowded}>
      <Wordmark />
      <div className="situation">
        <h1>{title}</h1>
        <p className="row small quiet">{situation}</p>
      </div>
      <ul className="players" aria-label="Players">
        {players}
      </ul>
      {!!table?.spectators.length && (
        <Term means={`Watching: ${table.spectators.join(', ')}`}>
          <Eye size={16} /> {counted(table.spectators.length, 'spectator')}
        </Term>
      )}
      {playing && <Dispute />}
      {playing && <TakeBack />}
      {children}
      {table && (
        <IconButton
          icon={Flag}
          label="This match: replay, dice, note, draw, concede"
          onClick={() => openDialog('match')}
        />
      )}
      <CampaignLink />
      {table?.isOwner && !table.campaign && (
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
      <IconButton icon={BookOpen} label="Rules" hotkey="/" pressed={rulesAreOpen} onClick={toggleRules} />
      <IconButton icon={CircleHelp} label="Controls" hotkey="?" onClick={() => openDialog('help')} />
    </header>
  );
}
