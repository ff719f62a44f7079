import type { ReactNode } from 'react';
import type { Seat } from '#shared/engine/game';
import type { SeatInfo } from '#shared/protocol/messages';
import { nameAt } from '../../ui/seat-names';
import { SideMark } from '../../ui/side-mark';
import { useSession } from '../session';
import { openDialog } from './dialogs/open-dialog';
import { useSeats } from './showing';

function Presence({ holder: { name, connected, computer, standIn, level, mine } }: { holder: SeatInfo }) {
  if (computer || standIn) {
    const words = standIn ? 'computer plays' : level;
    return (
      words && (
        <button className="term presence" title="The computer at this table" onClick={() => openDialog('match')}>
          {words}
        </button>
      )
    );
  }
  const presence = !name ? 'open seat' : connected ? 'here' : 'away';
  return <span className={`presence ${presence} ${mine ? 'mine' : ''}`}>{mine ? 'you' : presence}</span>;
}

interface PlayerProps {
  seat: Seat;
  /** The name of the side that they play. */
  side: string | undefined;
  /** Whether that name stands beside the player's. */
  namesSide?: boolean;
  hasTurn: boolean;
  isOut?: boolean;
  /** In a team, which has no room beside the name. */
  isAllied?: boolean;
  /** Their figures, under the name. */
  children: ReactNode;
}

/** One of the top bar's players. */
export function Player({ seat, side, namesSide, hasTurn, isOut = false, isAllied, children }: PlayerProps) {
  const seats = useSeats();
  const holder = useSession(({ table }) => table?.seats[seat]);
  const presence = holder && <Presence holder={holder} />;
  const name = seats ? nameAt(seats, seat) : side;
  return (
    <li className="player" data-side={seat} data-out={isOut} aria-current={hasTurn}>
      <p className="row" title={side}>
        <SideMark seat={seat} />
        <strong>
          <bdi>{name}</bdi>
        </strong>
        {!isAllied && presence}
        {namesSide && name !== side && <bdi className="side-name small quiet">{side}</bdi>}
      </p>
      <p className="row small">
        {children}
        {isAllied && presence}
      </p>
    </li>
  );
}
