import type { ComponentProps } from 'react';

/** A button that a key presses too, wherever the focus is. `keys.ts` finds it by its shortcut. */
export function KeyButton({ hotkey, children, ...button }: ComponentProps<'button'> & { hotkey: string | undefined }) {
  return (
    <button aria-keyshortcuts={hotkey} {...button}>
      <span className="grow">{children}</span>
      {hotkey && <kbd aria-hidden>{hotkey === 'Escape' ? 'Esc' : hotkey}</kbd>}
    </button>
  );
}
