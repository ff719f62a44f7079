import { useCallback, useState } from 'react';
import type { Seat } from '#shared/engine/game';
import type { SeatInfo, TableInfo } from '#shared/protocol/messages';
import type { Links, Reach } from '#shared/protocol/responses';
import { api } from '../../net/api';
import { CopyField } from '../../ui/copy-field';
import { SideMark } from '../../ui/side-mark';
import { Failure, WhenLoaded } from '../../ui/states';
import { useLoaded } from '../../ui/use-loaded';
import { useTask } from '../../ui/use-task';

/** A friend cannot use an address that means "this computer". */
const isLocalOnly = () => /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/.test(location.hostname);

function Unreachable({ reach }: { reach: Reach }) {
  if (!isLocalOnly() || reach.addresses.length > 0) return null;
  return (
    <p className="notice">
      <strong>These links work only on this computer.</strong>{' '}
      {reach.loopbackOnly ? (
        <>
          To let a friend on your network in, stop the server and start it again with{' '}
          <code>npm start -- --host 0.0.0.0</code>. This table will still be here.
        </>
      ) : (
        'The server found no network address to offer. Join a network, or put your own address in place of this one.'
      )}
    </p>
  );
}

interface SeatLinkProps {
  team: string | null | undefined;
  seat: Seat;
  holder: SeatInfo;
  link: string | undefined;
  /** Why the seat cannot be given out. */
  whyKept: string | undefined;
  reinvite(): void;
}

function SeatLink({ team, seat, holder, link, whyKept, reinvite }: SeatLinkProps) {
  if (holder.computer || (holder.mine && !link)) return null;
  const side = (
    <>
      <SideMark seat={seat} /> {holder.side}
      {team && <span className="quiet"> ({team})</span>}
    </>
  );
  const renew = <button onClick={reinvite}>New invitation</button>;
  if (link && !whyKept)
    return (
      <CopyField label={<>Invitation to play {side}</>} value={link}>
        {renew}
      </CopyField>
    );
  return (
    <p className="row">
      <span className="grow">
        <bdi>{holder.name ?? 'Nobody yet'}</bdi> plays {side}
      </span>
      {whyKept ? <span className="small quiet">{whyKept}</span> : renew}
    </p>
  );
}

interface InviteLinksProps {
  table: Pick<TableInfo, 'id' | 'seats'>;
  teamLabelAt?(seat: Seat): string | null | undefined;
}

function LinkList({ table, teamLabelAt, links }: InviteLinksProps & { links: Links }) {
  const { addresses } = links.reach;
  const [address, setAddress] = useState(addresses[0]);
  const { run, error } = useTask();
  const origin = isLocalOnly() && address ? `${location.protocol}//${address}:${location.port || 80}` : location.origin;
  const linkWith = (name: string, token?: string) => token && `${origin}/tables/${table.id}#${name}=${token}`;
  const whyKept = (seat: Seat) => links.kept.find((each) => each.seat === seat)?.why;
  return (
    <>
      <Unreachable reach={links.reach} />
      {isLocalOnly() && addresses.length > 1 && (
        <label className="field">
          This computer’s address on your friend’s network
          <select value={address} onChange={({ target }) => setAddress(target.value)}>
            {addresses.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
      )}
      {table.seats.map((holder, seat) => (
        <SeatLink
          key={seat}
          team={teamLabelAt?.(seat)}
          seat={seat}
          holder={holder}
          link={linkWith('invitation', links.invitations.find((each) => each.seat === seat)?.token)}
          whyKept={whyKept(seat)}
          reinvite={() => run(() => api.reinvite(table.id, seat))}
        />
      ))}
      {table.seats.some(({ computer, mine }, seat) => !computer && !mine && !whyKept(seat)) && (
        <p className="small quiet">
          An invitation seats one person, once. A new one replaces it, and gives the seat to whoever opens it.
        </p>
      )}
      <CopyField label="Link for spectators" value={linkWith('watch', links.watch) ?? ''} />
      <Failure message={error} />
    </>
  );
}

/** The owner's links: an invitation for each open seat, and one for spectators. */
export function InviteLinks({ table, teamLabelAt }: InviteLinksProps) {
  // The server sends the table anew when an invitation is issued or used, and that fetches the links again.
  const links = useLoaded(useCallback(() => api.links(table.id), [table]));
  return (
    <WhenLoaded loaded={links} what="the links">
      {(loaded) => <LinkList table={table} teamLabelAt={teamLabelAt} links={loaded} />}
    </WhenLoaded>
  );
}
