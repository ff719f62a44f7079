import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { GameId } from '#shared/protocol/games';
import { newestFirst } from '../files';
import type { Format } from '../kinds';
import { gameOf } from '../shelves';
import { useHangar } from '../state';
import { ShelfItem } from './shelf-item';

/** So that a long section does not push the next out of sight. */
const SHOWN_AT_FIRST = 4;

/** It outlasts the page, so that the shelf is as it was left on the way back from an item. */
const useUnfolded = create<Partial<Record<Format, boolean>>>(() => ({}));

interface SectionProps {
  format: Format;
  /** For a format that several games have. */
  game?: GameId;
  heading: string;
  empty: string;
  /** Cards side by side, for items with a picture. */
  tiled?: boolean;
  /** The buttons that add an item. */
  children: ReactNode;
}

export function ShelfSection({ format, game = 'skirmish', heading, empty, tiled, children }: SectionProps) {
  const items = newestFirst(
    useHangar((hangar) => hangar.items).filter(({ file }) => file.format === format && gameOf(file) === game),
  );
  const isUnfolded = useUnfolded((unfolded) => unfolded[format] ?? false);
  return (
    <section className="stack" aria-label={heading}>
      <div className="row">
        <h2 className="grow">{heading}</h2>
        {children}
      </div>
      {items.length === 0 ? (
        <p className="shelf-empty quiet">{empty}</p>
      ) : (
        <ul className={tiled ? 'shelf-tiles gallery' : 'shelf-list stack'}>
          {(isUnfolded ? items : items.slice(0, SHOWN_AT_FIRST)).map((item) => (
            <ShelfItem key={item.id} item={item} />
          ))}
        </ul>
      )}
      {items.length > SHOWN_AT_FIRST && (
        <button
          className="shelf-more"
          aria-expanded={isUnfolded}
          onClick={() => useUnfolded.setState({ [format]: !isUnfolded })}
        >
          {isUnfolded ? `Show only the latest ${SHOWN_AT_FIRST}` : `Show all ${items.length} under ${heading}`}
        </button>
      )}
    </section>
  );
}
