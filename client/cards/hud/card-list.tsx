import type { Copy } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import { openPile } from '../focus';
import { CardButtons } from './card-button';

export interface ListedZone {
  seat: Seat;
  zone: string;
  name: string;
  cards: Copy[];
  /** A pile is listed by its size, and opened to see more. Of a hidden zone there is only the size. */
  shows: 'cards' | 'pile' | 'size';
}

function Zone({ seat, zone, name, cards, shows }: ListedZone) {
  const heading = `${name} (${cards.length})`;
  if (shows === 'pile') {
    return (
      <button className="card-line" onClick={() => openPile(seat, zone)}>
        Browse: {heading}
      </button>
    );
  }
  return (
    <div>
      <h3>{heading}</h3>
      {shows === 'cards' && <CardButtons label={name} cards={cards} />}
    </div>
  );
}

/** The table as real buttons. Unless it is pinned, it shows only while it has the focus. */
export function CardList({ zones, pinned }: { zones: ListedZone[]; pinned: boolean }) {
  return (
    <section className="table-list scrolls stack tight" aria-label="Cards" data-pinned={pinned}>
      {zones.map((zone) => zone.cards.length > 0 && <Zone key={`${zone.seat} ${zone.zone}`} {...zone} />)}
    </section>
  );
}
