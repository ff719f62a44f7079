import { X } from 'lucide-react';
import { type KeyboardEvent, lazy, Suspense, useEffect, useRef, useState } from 'react';
import type { GameId } from '#shared/protocol/games';
import { Boundary } from '../ui/boundary';
import { IconButton } from '../ui/icon-button';
import { Failure, Loading } from '../ui/states';
import { closeRules, NOT_LOADED, RULES_BINDING, useRulesOpening } from './opening';
import { SearchField } from './search-field';
import './panel.css';

// The search field is not lazy, or what is typed while the rest loads would reach the table as hotkeys.
const Reader = lazy(() => import('./reader'));

/** The rules, beside a table whose play goes on. */
export function RulesPanel({ game }: { game: GameId }) {
  const opening = useRulesOpening();
  const [query, setQuery] = useState('');
  const panel = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const cameFrom = useRef<HTMLElement>(null);

  useEffect(() => closeRules, []);
  useEffect(() => {
    if (!opening) return;
    // A button that was clicked must not get the focus back, or it would keep Space and Enter from the table.
    cameFrom.current = document.querySelector<HTMLElement>(':focus-visible');
    (opening.toType ? field : panel).current?.focus();
    if (opening.toType) field.current?.select();
  }, [opening]);

  function close() {
    cameFrom.current?.focus();
    closeRules();
  }

  function keepKeys(event: KeyboardEvent) {
    if (!RULES_BINDING.keys.includes(event.key)) event.stopPropagation();
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    // Or the browser would empty the search.
    event.preventDefault();
    close();
  }

  return (
    opening && (
      <aside ref={panel} className="rules-panel" aria-label="Rules" tabIndex={-1} onKeyDown={keepKeys}>
        <header className="row">
          <h2>Rules</h2>
          <SearchField ref={field} query={query} onQuery={setQuery} />
          <IconButton icon={X} label="Close the rules" hotkey="Esc" onClick={close} />
        </header>
        <Boundary fallback={<Failure message={NOT_LOADED} />}>
          <Suspense fallback={<Loading what="the rules" />}>
            <Reader game={game} query={query} onQuery={setQuery} />
          </Suspense>
        </Boundary>
      </aside>
    )
  );
}
