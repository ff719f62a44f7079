import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { rankedBy } from '#shared/engine/collections';
import { Dialog } from '../../ui/dialog';
import { matches } from './search';

export interface Offer {
  name: string;
  price: string;
  detail: string;
  take(): void;
}

interface OffersProps {
  /** Of the button, and of the dialog that it opens. */
  title: string;
  offers: Offer[];
  disabled?: boolean;
}

function OfferList({ offers }: Pick<OffersProps, 'offers'>) {
  const [query, setQuery] = useState('');
  const search = useRef<HTMLInputElement>(null);
  // The dialog opens after this effect, and would give the focus to its Close button.
  useEffect(() => search.current?.setAttribute('autofocus', ''), []);
  const found = rankedBy(
    offers.filter(({ name, detail }) => matches(query, name, detail)),
    ({ name }) => Number(matches(query, name)),
  );

  function choose(offer: Offer | undefined) {
    if (!offer) return;
    // Closing it, rather than dropping it, returns the focus to the button that opened it.
    search.current?.closest('dialog')?.close();
    offer.take();
  }
  function takeFirstOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (query) choose(found[0]);
  }
  return (
    <>
      <label className="field">
        Search
        <input
          ref={search}
          type="search"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
          onKeyDown={takeFirstOnEnter}
        />
      </label>
      <ul className="offers">
        {found.map((offer) => (
          <li key={offer.name}>
            <button
              type="button"
              aria-label={offer.name}
              aria-description={`${offer.price}. ${offer.detail}`}
              onClick={() => choose(offer)}
            >
              <b>{offer.name}</b>
              <span>{offer.price}</span>
              <span className="small quiet">{offer.detail}</span>
            </button>
          </li>
        ))}
        {found.length === 0 && <li className="quiet">Nothing matches that.</li>}
      </ul>
    </>
  );
}

/** A button that opens a list to pick one thing from. */
export function Offers({ title, offers, disabled }: OffersProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" disabled={disabled} onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} wide onClose={() => setOpen(false)}>
          <OfferList offers={offers} />
        </Dialog>
      )}
    </>
  );
}
