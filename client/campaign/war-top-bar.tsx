import { Gavel } from 'lucide-react';
import type { CampaignView } from '#shared/campaign/play';
import { sideName } from '#shared/campaign/war';
import { openDialog } from '../session/hud/dialogs/open-dialog';
import { Player } from '../session/hud/player';
import { TopBar } from '../session/hud/top-bar';
import { isPlaying } from '../session/motions';
import { useSession } from '../session/session';
import { IconButton } from '../ui/icon-button';
import { Term } from '../ui/term';
import { TRACKS } from './glossary';

export function WarTopBar({ view }: { view: CampaignView }) {
  const playing = useSession(isPlaying);
  return (
    <TopBar
      title={view.terms.name}
      situation={view.round > 0 ? `Round ${view.round}` : 'Set-up'}
      crowded={view.sides.length > 2}
      players={view.sides.map((side, seat) => (
        <Player
          key={seat}
          seat={seat}
          side={sideName(view, seat)}
          namesSide
          hasTurn={view.seat === seat}
          isOut={side.standing !== 'playing'}
        >
          <Term means={TRACKS.requisition.means}>
            <strong>{side.requisition}</strong> Requisition
          </Term>
          <Term means={TRACKS.warEffort.means}>
            <strong>{side.warEffort}</strong> War Effort
          </Term>
        </Player>
      ))}
    >
      {playing && (
        <IconButton icon={Gavel} label="Change the tracks by agreement" onClick={() => openDialog('referee')} />
      )}
    </TopBar>
  );
}
