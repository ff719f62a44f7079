import type { ComponentProps } from 'react';

/** The prompt's buttons name their own keys, so a key does only what the screen offers. */
export const pressKeyButton = (hotkey: string): void =>
  document.querySelector<HTMLElement>(`[aria-keyshortcuts="${hotkey}" i]`)?.click();

/** A button that a key presses too, wherever the focus is. */
export function KeyButton({ hotkey, children, ...button }: ComponentProps<'button'> & { hotkey: string | undefined }) {
  return (
    <button aria-keyshortcuts={hotkey} {...button}>
      <span className="grow">{children}</span>
      {hotkey && <kbd aria-hidden>{hotkey === 'Escape' ? 'Esc' : hotkey}</kbd>}
    </button>
  );
}
