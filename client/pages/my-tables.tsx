import { useState } from 'react';
import { Link } from 'wouter';
import { REFEREE } from '#shared/engine/game';
import { listed } from '#shared/engine/words';
import { GAME_NAMES } from '#shared/protocol/games';
import type { TableSummary } from '#shared/protocol/responses';
import { api } from '../net/api';
import { OtherDevice } from '../ui/other-device';
import { Page } from '../ui/page';
import { nameAt } from '../ui/seat-names';
import { SideMark } from '../ui/side-mark';
import { WhenLoaded } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { DeleteEverything, GiveUpTable } from './deleting';
import './my-tables.css';

function LobbyStatus({ seats, ready }: Pick<TableSummary, 'seats'> & { ready: boolean[] }) {
  const awaited = seats.filter((_, seat) => !ready[seat]);
  if (awaited.some(({ mine }) => mine)) return <strong className="warning">In the lobby: you are not ready yet</strong>;
  return (
    <span className="quiet">
      In the lobby: waiting for <bdi>{awaited[0]?.name ?? 'a friend to join'}</bdi>
    </span>
  );
}

function Status({ table: { seats, ready, waitingOn, result } }: { table: TableSummary }) {
  if (ready) return <LobbyStatus seats={seats} ready={ready} />;
  if (result) {
    const winners = listed(result.winners.map((seat) => nameAt(seats, seat)));
    return (
      <span className="quiet">
        {winners ? (
          <>
            Won by <bdi>{winners}</bdi>
          </>
        ) : (
          'Drawn'
        )}
      </span>
    );
  }
  if (waitingOn === null) return null;
  if (waitingOn === REFEREE) return <span className="quiet">A battle is being fought</span>;
  if (seats[waitingOn]?.mine) return <strong className="warning">Your decision</strong>;
  return (
    <span className="quiet">
      Waiting for <bdi>{seats[waitingOn]?.name ?? 'a friend to join'}</bdi>
    </span>
  );
}

function Listing({ table }: { table: TableSummary }) {
  const played = new Date(table.updatedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Link className="card stack tight" href={`/tables/${table.id}`}>
      <span className="row">
        <strong className="grow">{table.title}</strong>
        <Status table={table} />
      </span>
      <span className="row quiet">
        {table.seats.map(({ name, side }, seat) => (
          <span key={seat}>
            <SideMark seat={seat} /> <bdi>{name ?? 'Open seat'}</bdi> ({side})
          </span>
        ))}
        <span className="grow" />
        <span className="small">
          {table.campaign ? 'Campaign battle' : GAME_NAMES[table.game]} · {played}
        </span>
      </span>
      {table.notes.map(({ name, text }, index) => (
        <span key={index} className="notice">
          <bdi>{name}</bdi> left a note: <bdi>{text}</bdi>
        </span>
      ))}
    </Link>
  );
}

function Listings({ all }: { all: TableSummary[] }) {
  const [gone, setGone] = useState<string[]>([]);
  const tables = all.filter(({ id, campaign }) => !gone.includes(campaign ?? id));
  return (
    <div className="stack">
      {tables.length === 0 && (
        <p className="card">
          No tables yet. <Link href="/new">Open one</Link>, or follow a friend’s invitation.
        </p>
      )}
      {tables.map((table) => (
        <div key={table.id} className="listed-table">
          <Listing table={table} />
          {!table.campaign && <GiveUpTable table={table} onGone={() => setGone([...gone, table.id])} />}
        </div>
      ))}
    </div>
  );
}

export default function MyTables() {
  return (
    <Page title="My tables">
      <WhenLoaded loaded={useLoaded(api.myTables)} what="your tables">
        {(tables) => <Listings all={tables} />}
      </WhenLoaded>
      <p>
        <Link href="/replays">Open a match file</Link>, saved from this server or any other.
      </p>
      <OtherDevice summary="Play on another device" />
      <DeleteEverything />
    </Page>
  );
}
