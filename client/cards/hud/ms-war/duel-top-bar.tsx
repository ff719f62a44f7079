import { Factory, Gavel, Layers, OctagonPause, Star } from 'lucide-react';
import { cardsIn, SEATS, sideOf } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import { readyMaterials, WINNING_EXPERIENCE } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { openDialog } from '../../../session/hud/dialogs/open-dialog';
import { Player } from '../../../session/hud/player';
import { TopBar } from '../../../session/hud/top-bar';
import { isPlaying } from '../../../session/motions';
import { useSession } from '../../../session/session';
import { IconButton } from '../../../ui/icon-button';
import { Term } from '../../../ui/term';
import { useCardFocus } from '../../focus';

function Tallies({ view, seat }: { view: DuelView; seat: Seat }) {
  const { name, experience } = sideOf(view, seat);
  return (
    <Player seat={seat} side={name} namesSide hasTurn={view.turn > 0 && view.seat === seat}>
      <Term means={`War Experience. A won battle scores 1, and ${WINNING_EXPERIENCE} win the game.`}>
        <Star size={12} />
        <span>
          <strong>{experience}</strong>/{WINNING_EXPERIENCE}
        </span>{' '}
        <span className="unit">War Exp.</span>
      </Term>
      <Term means="Cards in the Supply Base. A player loses the moment that it is empty.">
        <Layers size={12} />
        <strong>{cardsIn(view, seat, 'supply').length}</strong> <span className="unit">Supply</span>
      </Term>
      <Term means="Ready Materials, of all in the Factory. They pay for cards.">
        <Factory size={12} />
        <span>
          <strong>{readyMaterials(view, seat).length}</strong>/{cardsIn(view, seat, 'factory').length}
        </span>{' '}
        <span className="unit">Materials</span>
      </Term>
    </Player>
  );
}

export function DuelTopBar({ view }: { view: DuelView }) {
  const playing = useSession(isPlaying);
  const amending = useCardFocus((focus) => focus.amending);
  return (
    <TopBar
      title="M.S. War"
      situation={view.turn > 0 ? `Turn ${Math.ceil(view.turn / 2)}` : 'Set-up'}
      players={SEATS.map((seat) => (
        <Tallies key={seat} view={view} seat={seat} />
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
