import { useEffect, useState } from 'react';
import type { Copy } from '#shared/cards/copy';
import { FaceView } from '../faces/face-view';
import { Notes } from '../faces/notes';
import { aimingArrow, type CardFocus, enlargeCard, useCardFocus } from '../focus';
import { useCardIndex } from './card-index';
import { unpoint } from './pointing';

export function CloseUp({ copy }: { copy: Copy }) {
  const { faceOf, notesOn } = useCardIndex();
  return (
    <>
      <FaceView face={faceOf(copy)} />
      <Notes notes={notesOn(copy)} />
    </>
  );
}

/** Which half of the table the pointer is in, whether it is dragging, and whether Alt is held. */
function usePointer() {
  const [isLeft, setLeft] = useState(false);
  const [isDragging, setDragging] = useState(false);
  const [isAltHeld, setAltHeld] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    function follow({ target, clientX, buttons, pointerType, type }: PointerEvent) {
      if (target instanceof HTMLCanvasElement) setLeft(clientX < target.clientWidth / 2);
      setDragging(type === 'pointermove' && buttons > 0 && pointerType === 'mouse');
      if (type !== 'pointerdown') return;
      useCardFocus.setState({ touching: pointerType !== 'mouse' });
      enlargeCard(null);
      if (pointerType === 'touch') unpoint();
    }
    function onKey(event: KeyboardEvent) {
      // Or the browser would give the focus to its menu.
      if (event.key === 'Alt') event.preventDefault();
      setAltHeld(event.altKey);
      useCardFocus.setState({ touching: false });
    }
    for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const) addEventListener(type, follow, options);
    for (const type of ['keydown', 'keyup'] as const) addEventListener(type, onKey, options);
    addEventListener('blur', () => setAltHeld(false), { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return { isLeft, isDragging, isAltHeld };
}

/** A finger cannot hover, so what it has selected stands in, unless that would hide the targets. */
const lookedAt = (focus: CardFocus) =>
  focus.enlarged ??
  (focus.touching ? (aimingArrow(focus) || focus.question?.byHand ? null : focus.selected) : focus.hovered);

/** The card that is pointed at, on the far side of the table from the pointer. */
export function Enlarged() {
  const { copyOf, isFaceDown } = useCardIndex();
  const { isLeft, isDragging, isAltHeld } = usePointer();
  const id = useCardFocus(lookedAt);
  const mentioned = useCardFocus((focus) => focus.mentioned);
  const isPinned = useCardFocus(({ enlarged }) => enlarged !== null);
  const peeking = useCardFocus((focus) => focus.peeking);
  const copy = mentioned ?? copyOf(id);
  if (!copy?.card || isDragging) return null;
  const isAsked = isPinned || isAltHeld;
  const isCovered = !mentioned && !isAsked && !peeking && isFaceDown(copy.id);
  return (
    <div className="enlarged" data-right={Boolean(mentioned) || isLeft} data-asked={isAsked} aria-hidden>
      {isCovered ? (
        <p className="card-notes">
          A face-down card of yours. <kbd>F</kbd> peeks.
        </p>
      ) : (
        <CloseUp copy={copy} />
      )}
    </div>
  );
}
