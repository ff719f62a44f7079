import { Plus } from 'lucide-react';
import { memo } from 'react';
import { poolInWords } from '#shared/skirmish/figures';
import type { Listing } from './listings';

interface ListingRowProps {
  listing: Listing;
  isBrowsed: boolean;
  canAdd: boolean;
  onBrowse(listing: Listing): void;
  onAdd(listing: Listing): void;
}

/** There may be hundreds, so a row is drawn again only when it changes. */
export const ListingRow = memo(function ListingRow({ listing, isBrowsed, canAdd, onBrowse, onAdd }: ListingRowProps) {
  const { name, origin, profile, sheet, points } = listing;
  const figures = `Move ${sheet.move} · Int ${sheet.integrity} · Armour ${poolInWords(sheet.armour)}`;
  return (
    <li className="listing" data-current={isBrowsed}>
      <button className="entry" aria-current={isBrowsed} onClick={() => onBrowse(listing)}>
        <span>
          <strong>{name}</strong> {origin !== 'stock' && <span className="builder-tag">{origin}</span>}
        </span>
        <span className="price">{points}</span>
        <span className="means small quiet">{name === profile.name ? figures : `In the ${profile.name}`}</span>
      </button>
      <button className="icon" aria-label={`Add ${name}`} disabled={!canAdd} onClick={() => onAdd(listing)}>
        <Plus size={16} />
      </button>
    </li>
  );
});
