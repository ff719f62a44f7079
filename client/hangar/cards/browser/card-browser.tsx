import { LayoutGrid, List } from 'lucide-react';
import { useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { CARD, type Face } from '../../../cards/faces/face';
import { FaceView } from '../../../cards/faces/face-view';
import type { Note } from '../../../cards/faces/notes';
import { CostPip } from './cost-pip';
import { Filters } from './filters';
import { find, NO_QUERY, type Listed, type Offer, type Query, type Searchable } from './finding';
import type { Layout } from './layout';
import { Windowed } from './windowed';
import '../../builder/builder.css';
import './browser.css';

/** A game's part in the browser. */
export interface CardKit<Card> extends Searchable<Card> {
  faceOf(card: Card): Face;
  keywordNotes(card: Card): Note[];
  /** A card in one line, without its name and cost. */
  factsOf(card: Card): string;
}

interface BrowserProps<Card> {
  kit: CardKit<Card>;
  offers: Offer<Card>[];
  /** A place in the offers. */
  current: number;
  onCurrent(place: number): void;
  /** The current card is being edited, so it stays in view until the search or a filter changes. */
  editing?: boolean;
  startsAs: 'grid' | 'list';
  /** What pressing a card does besides making it current, and the word for that. */
  press: { verb: string; run?(card: Card): void };
  onKey?(event: KeyboardEvent, card: Card): void;
  /** Controls beside a card. Only those of the current one are in the tab order. */
  tools?: ((card: Card, place: number, tabIndex: number) => ReactNode) | undefined;
  hint?: ReactNode;
  empty: string;
}

const [NARROWEST_CELL, PADDING, TOOLS_HEIGHT, ROW_HEIGHT] = [190, 12, 42, 48];

export function CardBrowser<Card extends Listed>(props: BrowserProps<Card>) {
  const { kit, offers, onCurrent, editing, press, onKey, tools } = props;
  const [query, setQuery] = useState(NO_QUERY);
  const [view, setView] = useState(props.startsAs);
  const section = useRef<HTMLElement>(null);
  const kept = editing ? props.current : undefined;
  const places = useMemo(() => find(offers, query, kit, kept), [offers, query, kit, kept]);
  const current = places.includes(props.current) ? props.current : (places[0] ?? -1);
  const isFiltered = query.text !== '' || query.source !== undefined || Object.values(query.picks).some(Boolean);

  function ask(next: Query) {
    setQuery(next);
    section.current?.querySelector('.windowed')?.scrollTo(0, 0);
    onCurrent(find(offers, next, kit)[0] ?? -1);
  }

  function layoutFor(width: number): Layout {
    if (view === 'list') return { columns: 1, cellWidth: width, rowHeight: ROW_HEIGHT };
    const columns = Math.max(1, Math.floor(width / NARROWEST_CELL));
    const cellWidth = Math.floor(width / columns);
    const rowHeight =
      Math.ceil(((cellWidth - PADDING) * CARD.height) / CARD.width) + PADDING + (tools ? TOOLS_HEIGHT : 0);
    return { columns, cellWidth, rowHeight };
  }

  function leaveSearch(event: KeyboardEvent) {
    if (!['ArrowDown', 'Enter'].includes(event.key) || event.nativeEvent.isComposing) return;
    event.preventDefault();
    section.current?.querySelector<HTMLElement>('[data-current=true] button')?.focus();
  }

  function cell(place: number, width: number) {
    const card = offers[place]?.card;
    if (!card) return null;
    const tabIndex = place === current ? 0 : -1;
    function onClick() {
      onCurrent(place);
      if (card) press.run?.(card);
    }
    return (
      <>
        <button className="card-press" tabIndex={tabIndex} onClick={onClick}>
          <span className="for-readers">{press.verb} </span>
          {view === 'grid' ? (
            <FaceView face={kit.faceOf(card)} size={width - PADDING} />
          ) : (
            <>
              <CostPip cost={kit.costOf(card)} />
              <span className="grow">
                <bdi>{card.name}</bdi>
                <span className="quiet small">{kit.factsOf(card)}</span>
              </span>
            </>
          )}
        </button>
        {tools && <div className="card-tools">{tools(card, place, tabIndex)}</div>}
      </>
    );
  }

  return (
    <section ref={section} className="builder-column card-browser" aria-label="Cards" data-view={view}>
      <header className="stack tight">
        <div className="row">
          <input
            className="grow"
            type="search"
            aria-label="Search the cards"
            placeholder="Name, number or text"
            maxLength={100}
            value={query.text}
            onChange={({ target }) => ask({ ...query, text: target.value })}
            onKeyDown={leaveSearch}
          />
          {isFiltered && <button onClick={() => ask({ ...NO_QUERY, order: query.order })}>Clear</button>}
          <output className="quiet small">{places.length.toLocaleString('en')} found</output>
          <button
            className="icon"
            title="Faces"
            aria-label="Show faces"
            aria-pressed={view === 'grid'}
            onClick={() => setView('grid')}
          >
            <LayoutGrid size={16} />
          </button>
          <button
            className="icon"
            title="List"
            aria-label="Show a list"
            aria-pressed={view === 'list'}
            onClick={() => setView('list')}
          >
            <List size={16} />
          </button>
        </div>
        <Filters offers={offers} facets={kit.facets} query={query} onChange={ask} />
      </header>
      {places.length === 0 ? (
        <p className="builder-empty">
          {offers.length === 0 ? props.empty : 'No card fits that search and those filters.'}
        </p>
      ) : (
        <Windowed
          label="Cards found"
          places={places}
          current={current}
          layoutFor={layoutFor}
          onCurrent={onCurrent}
          onKey={(event, place) => offers[place] && onKey?.(event, offers[place].card)}
        >
          {cell}
        </Windowed>
      )}
      {props.hint && <footer className="quiet small">{props.hint}</footer>}
    </section>
  );
}
