import type { Control } from './lesson';

/** The button that has the ring. */
export interface Ringed {
  name: string;
  key: string | null;
}

const nameOf = (button: HTMLElement) =>
  (button.getAttribute('aria-label') ?? (button.querySelector('.grow') ?? button).textContent)
    .replace(/^\d /, '')
    .trim();

const keyOf = (button: HTMLElement) => button.getAttribute('aria-keyshortcuts');

function find([panel, wanted]: Control): HTMLElement | undefined {
  const buttons = document.querySelectorAll<HTMLElement>(`[aria-label="${panel}"] :is(button, summary)`);
  const shown = [...buttons].filter((button) => !button.matches('details:not([open]) button'));
  if (typeof wanted !== 'string') return shown.find((button) => keyOf(button) === wanted.key);
  // "Pass" is also how "Pass to the end of the turn" begins.
  return shown.find((button) => nameOf(button) === wanted) ?? shown.find((button) => nameOf(button).startsWith(wanted));
}

/** Keeps a ring on the first of these controls that the page has, as panels come and go. Returns what takes it off. */
export function ring(controls: Control[], onRinged: (ringed: Ringed | null) => void): () => void {
  let button: HTMLElement | undefined;
  let name: string | undefined;
  function look() {
    const found = controls.map(find).find(Boolean);
    if (found === button && (found && nameOf(found)) === name) return;
    button?.removeAttribute('data-ringed');
    found?.setAttribute('data-ringed', '');
    found?.scrollIntoView({ block: 'nearest' });
    [button, name] = [found, found && nameOf(found)];
    onRinged(found ? { name: nameOf(found), key: keyOf(found) } : null);
  }
  const watcher = new MutationObserver(look);
  watcher.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ['open'] });
  look();
  return () => {
    watcher.disconnect();
    button?.removeAttribute('data-ringed');
    onRinged(null);
  };
}
