import { useEffect, useRef, useState } from 'react';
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
  const found = offers.filter(({ name, detail }) => matches(query, name, detail));
  return (
    <>
      <label className="field">
        Search
        <input ref={search} type="search" value={query} onChange={({ target }) => setQuery(target.value)} />
      </label>
      <ul className="choices offers">
        {found.map(({ name, price, detail, take }) => (
          <li key={name}>
            <button
              type="button"
              aria-label={name}
              aria-description={`${price}. ${detail}`}
              onClick={({ currentTarget }) => {
                // Closing it, rather than dropping it, returns the focus to the button that opened it.
                currentTarget.closest('dialog')?.close();
                take();
              }}
            >
              <b>{name}</b>
              <span>{price}</span>
              <span className="small quiet">{detail}</span>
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
