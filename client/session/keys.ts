export interface Binding {
  /** As `KeyboardEvent.key` gives them, in lower case. */
  keys: string[];
  shownAs?: string;
  does: string;
  /** While this is false, the key is left to the page. */
  applies?(): boolean;
  act(key: string, event: KeyboardEvent): void;
}

/** Ctrl and Cmd are one. */
const nameOf = ({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent) =>
  `${ctrlKey || metaKey ? `ctrl+${shiftKey ? 'shift+' : ''}` : ''}${key.toLowerCase()}`;

function isForThePage(event: KeyboardEvent, key: string): boolean {
  const { target, altKey, isComposing, defaultPrevented } = event;
  if (altKey || defaultPrevented || isComposing || document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return /^(arrow|page|home|end)/.test(key);
  if (target.closest('input, select, textarea')) return true;
  return (key === ' ' || key === 'enter') && target.closest('button, a, summary') !== null;
}

/** Returns the function that stops listening. */
export function listenToKeys(showHelp: () => void, bindings: Binding[]): () => void {
  function onKey(event: KeyboardEvent) {
    const key = nameOf(event);
    const act =
      key === '?' ? showHelp : bindings.find(({ keys, applies }) => keys.includes(key) && (applies?.() ?? true))?.act;
    if (!act || isForThePage(event, key) || (event.repeat && /^(enter|ctrl\+z|\d|f)$/.test(key))) return;
    event.preventDefault();
    // A hotkey turns to the table, so the Enter that follows must not press whichever button had the focus.
    if (key !== '?' && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    act(key, event);
  }
  // Nor must a button that was clicked keep Space and Enter for itself.
  function onClick({ detail, target }: MouseEvent) {
    if (detail > 0 && target instanceof Element) target.closest<HTMLElement>('button:not(.term)')?.blur();
  }
  const listening = new AbortController();
  addEventListener('keydown', onKey, { signal: listening.signal });
  addEventListener('click', onClick, { signal: listening.signal });
  return () => listening.abort();
}
