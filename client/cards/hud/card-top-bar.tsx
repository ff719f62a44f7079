import { Gavel, OctagonPause } from 'lucide-react';
import { SEATS, sideOf } from '#shared/cards/board';
import type { CardView } from '#shared/cards/view';
import { GAME_NAMES } from '#shared/protocol/games';
import { openDialog } from '../../session/hud/dialogs/open-dialog';
import { Player } from '../../session/hud/player';
import { TopBar } from '../../session/hud/top-bar';
import { isPlaying } from '../../session/motions';
import { useSession } from '../../session/session';
import { IconButton } from '../../ui/icon-button';
import { useCardFocus } from '../focus';
import type { CardGame } from '../game';

export function CardTopBar({ game, view }: { game: CardGame; view: CardView }) {
  const playing = useSession(isPlaying);
  const amending = useCardFocus((focus) => focus.amending);
  return (
    <TopBar
      title={GAME_NAMES[game.id]}
      situation={view.turn > 0 ? `Turn ${game.turnOf(view)}` : 'Set-up'}
      players={SEATS.map((seat) => (
        <Player
          key={seat}
          seat={seat}
          side={sideOf(view, seat).name}
          namesSide
          hasTurn={view.turn > 0 && view.seat === seat}
        >
          <game.Tallies view={view} seat={seat} />
        </Player>
      ))}
    >
      {playing && (
        <>
          <IconButton icon={OctagonPause} label="Stops: when you get priority" onClick={() => openDialog('stops')} />
          <IconButton
            icon={Gavel}
            label="Change something by agreement"
            pressed={amending}
            onClick={() => useCardFocus.setState({ amending: !amending, selected: null, aimed: null })}
          />
        </>
      )}
    </TopBar>
  );
}
