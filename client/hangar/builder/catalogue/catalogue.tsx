import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { unique } from '#shared/engine/collections';
import { type ArmyUnit, MOST_UNITS } from '#shared/formats/army';
import { hasRoom } from '#shared/skirmish/armies/editing/units';
import { factionName, mayJoin } from '#shared/skirmish/armies/factions';
import { listed } from '#shared/skirmish/figures';
import { useHangar } from '../../store';
import { useBuilding } from '../building';
import { Filters } from './filters';
import { ListingRow } from './listing-row';
import { filtered, listAces, type Listing, listProfiles, NO_FILTER, SHELVES } from './listings';
import './catalogue.css';

interface CatalogueProps {
  browsed: Listing | null;
  onBrowse(listing: Listing): void;
  onAdd(unit: ArmyUnit): void;
}

export function Catalogue({ browsed, onBrowse, onAdd }: CatalogueProps) {
  const { army, content } = useBuilding();
  const stock = useHangar((state) => state.stock);
  const [filter, setFilter] = useState(NO_FILTER);
  const all = useMemo(
    () => [...listProfiles(content, stock), ...listAces([...stock.aces.values()], stock)],
    [content, stock],
  );
  // The rows keep one callback, or each edit would draw them all again.
  const latestAdd = useRef(onAdd);
  useEffect(() => {
    latestAdd.current = onAdd;
  });
  const add = useCallback(({ unit }: Listing) => latestAdd.current(unit), []);

  const joins = ({ profile }: Listing) => mayJoin(profile, army.faction);
  const matches = filtered(all, filter);
  const shown = matches.filter(joins);
  const shelvesOf = (listings: Listing[]) => SHELVES.filter((name) => listings.some(({ shelf }) => shelf === name));
  const elsewhere = unique(matches.map(({ profile }) => factionName(profile.faction)));

  return (
    <section className="builder-column" aria-label="Profiles">
      <header className="stack tight">
        <h2>Add units</h2>
        <Filters
          filter={filter}
          shelves={unique([...shelvesOf(all.filter(joins)), ...(filter.shelf ? [filter.shelf] : [])])}
          onChange={setFilter}
        />
        {!hasRoom(army) && <p className="small warning">The army is full: it holds at most {MOST_UNITS} units.</p>}
      </header>
      {/* A new search starts at the top. */}
      <div key={JSON.stringify(filter)} className="scrolls">
        {shelvesOf(shown).map((shelf) => (
          <div key={shelf} className="catalogue-shelf">
            <h3>{shelf}</h3>
            <ul>
              {shown
                .filter((listing) => listing.shelf === shelf)
                .map((listing) => (
                  <ListingRow
                    key={listing.key}
                    listing={listing}
                    isBrowsed={listing.key === browsed?.key}
                    canAdd={hasRoom(army)}
                    onBrowse={onBrowse}
                    onAdd={add}
                  />
                ))}
            </ul>
          </div>
        ))}
        {shown.length === 0 && (
          <div className="stack builder-empty">
            <p>
              Nothing for {factionName(army.faction)} matches.
              {elsewhere.length > 0 && ` There are matches in ${listed(elsewhere)}.`}
            </p>
            {filter !== NO_FILTER && <button onClick={() => setFilter(NO_FILTER)}>Clear the filters</button>}
          </div>
        )}
      </div>
    </section>
  );
}
