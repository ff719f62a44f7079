import { useEffect, useMemo, useRef, useState } from 'react';
import { counted } from '#shared/engine/words';
import type { GameId } from '#shared/protocol/games';
import { Failure, Loading } from '../ui/states';
import { useLoaded } from '../ui/use-loaded';
import { type Book, type Chapter, idOf } from './book';
import { EntryView } from './entry-view';
import { LOAD_BOOK } from './load-book';
import { NOT_LOADED } from './opening';
import { searcherOf } from './search';
import './reader.css';

/** A letter or two finds nearly everything, which would be slow to draw and no use to read. */
const MOST_SHOWN = 40;

interface Searching {
  query: string;
  onQuery(query: string): void;
}

function ChapterView({ chapter, lookUp }: { chapter: Chapter; lookUp(title: string): void }) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {chapter.title} <span className="quiet small">{chapter.entries.length}</span>
      </summary>
      {open && (
        <div className="rules">
          {chapter.entries.map((entry) => (
            <EntryView key={entry.title} entry={entry} lookUp={lookUp} />
          ))}
        </div>
      )}
    </details>
  );
}

function countInWords(found: number): string {
  if (found === 0) return 'No rule matches that. Try another word, or fewer.';
  return found > MOST_SHOWN ? `The best ${MOST_SHOWN} of ${found} rules` : counted(found, 'rule');
}

function OpenBook({ book, query, onQuery }: Searching & { book: Book }) {
  const search = useMemo(() => searcherOf(book), [book]);
  const findings = useMemo(() => (query.trim() ? search(query) : null), [search, query]);
  const pages = useRef<HTMLDivElement>(null);
  useEffect(() => void (findings && pages.current?.scrollTo(0, 0)), [findings]);

  // The button that was pressed is about to go, and would take the focus with it.
  function lookUp(title: string) {
    onQuery(title);
    pages.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }

  return (
    <div ref={pages} className="rule-pages" role="group" aria-label={findings ? 'Results' : 'Chapters'} tabIndex={0}>
      <div className="row" data-searching={findings !== null}>
        <output className="grow quiet">{findings && countInWords(findings.hits.length)}</output>
        {findings && <button onClick={() => lookUp('')}>All chapters</button>}
      </div>
      {findings && (
        <div className="rules">
          {findings.hits.slice(0, MOST_SHOWN).map(({ chapter, entry }) => (
            <EntryView
              key={idOf(chapter, entry)}
              entry={entry}
              found={{ chapter: chapter.title, isMeant: findings.isMeant }}
              lookUp={lookUp}
            />
          ))}
        </div>
      )}
      {/* Only hidden, so that the chapters that were open still are after a search. */}
      <div hidden={findings !== null}>
        {book.map((chapter) => (
          <ChapterView key={chapter.title} chapter={chapter} lookUp={lookUp} />
        ))}
      </div>
    </div>
  );
}

/** A game's chapters to browse, or what a query finds in them. */
export default function Reader({ game, ...searching }: Searching & { game: GameId }) {
  const { value: book, error } = useLoaded(LOAD_BOOK[game]);
  if (error) return <Failure message={NOT_LOADED} />;
  return book ? <OpenBook book={book} {...searching} /> : <Loading what="the rules" />;
}
