import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Seat } from '#shared/engine/game';
import { listed } from '#shared/engine/words';
import type { LobbyBasics } from '#shared/protocol/lobby';
import { Chat } from '../../session/hud/chat';
import { InviteLinks } from '../../session/hud/invite-links';
import { SideMark } from '../../ui/side-mark';
import './lobby.css';

type Holder = LobbyBasics['seats'][number];

function Readiness({ holder: { name, ready, connected } }: { holder: Holder }) {
  if (name === null) return <span className="quiet">Invited</span>;
  return (
    <span className={ready ? 'row tight is-ready' : 'quiet'}>
      {ready && <Check size={14} />}
      {ready ? 'Ready' : 'Not ready'}
      {!connected && ', away'}
    </span>
  );
}

/** Who holds a seat, over what they bring to it. */
export function SeatCard({ seat, holder, children }: { seat: Seat; holder: Holder; children: ReactNode }) {
  return (
    <section className="card stack side-card" data-side={seat} aria-label={`Side ${seat + 1}`}>
      <div className="row">
        <h2 className="grow">
          <SideMark seat={seat} /> <bdi>{holder.name ?? 'Open seat'}</bdi>
          {holder.mine && <span className="quiet"> (you)</span>}
        </h2>
        <Readiness holder={holder} />
      </div>
      {children}
    </section>
  );
}

export function LobbyLinks({ lobby, ...teams }: { lobby: LobbyBasics; teamLabelAt?(seat: Seat): string | null }) {
  return (
    lobby.isOwner && (
      <details className="card lobby-links" open={lobby.seats.some(({ name }) => name === null)}>
        <summary>Invite</summary>
        <div className="stack">
          <InviteLinks table={lobby} {...teams} />
        </div>
      </details>
    )
  );
}

export function LobbyChat({ lobby: { spectators } }: { lobby: LobbyBasics }) {
  return (
    <section className="card stack tight" aria-label="Table talk">
      <h2>Chat</h2>
      {spectators.length > 0 && (
        <p className="quiet small">
          Watching: <bdi>{listed(spectators)}</bdi>
        </p>
      )}
      <Chat />
    </section>
  );
}
