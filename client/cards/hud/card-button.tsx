import type { KeyboardEvent } from 'react';
import type { Copy } from '#shared/cards/copy';
import { FaceView } from '../faces/face-view';
import { glowOf, movesOf, pressCard, useCardFocus, whyBarred } from '../focus';
import { useCardIndex } from './card-index';
import { pressKeyButton } from './key-button';
import { pointingAt } from './pointing';

const GLOW_WORDS = { playable: 'Playable', target: 'Target', pickable: '', picked: 'Picked', selected: 'Selected' };

/** The prompt says that Space passes or confirms, so it must not play whichever card has the focus. */
function leaveSpaceToThePrompt(event: KeyboardEvent<HTMLElement>): void {
  if (event.key !== ' ') return;
  event.preventDefault();
  event.currentTarget.blur();
  if (!event.repeat) pressKeyButton('Space');
}

/** Pressing it is pressing the card on the table. It shows the card's face, or else a line about it. */
function CardButton({ copy, showsFace }: { copy: Copy; showsFace?: boolean }) {
  const { nameOf, summaryOf, faceOf } = useCardIndex();
  const glow = useCardFocus((focus) => glowOf(copy.id, focus));
  const place = useCardFocus(({ picked }) => (picked.length > 1 ? picked.indexOf(copy.id) + 1 : 0));
  const does = useCardFocus(
    (focus) =>
      whyBarred(copy.id, focus) ??
      movesOf(copy.id, focus)
        .map(({ label }) => label)
        .join(', or '),
  );
  // A face is shown in a dialog, which hides the ring on the table.
  const isRinged = useCardFocus(({ ringed }) => showsFace && ringed === copy.id);
  const badge = glow && `${GLOW_WORDS[glow]}${place ? ` ${place}` : ''}`;
  return (
    <button
      className={showsFace ? 'card-tile' : 'card-line'}
      data-glow={glow}
      data-ringed={isRinged || undefined}
      aria-pressed={glow === 'pickable' || glow === 'picked' ? glow === 'picked' : undefined}
      aria-description={does || undefined}
      onClick={() => pressCard(copy.id)}
      onKeyDown={showsFace ? undefined : leaveSpaceToThePrompt}
      {...pointingAt(copy)}
    >
      {showsFace ? (
        <FaceView face={faceOf(copy)} />
      ) : (
        <span className="grow">
          <bdi>{nameOf(copy)}</bdi> <span className="quiet small">{summaryOf(copy)}</span>
        </span>
      )}
      {badge && <span className="badge small">{badge}</span>}
    </button>
  );
}

export function CardButtons({ label, cards, showFaces }: { label: string; cards: Copy[]; showFaces?: boolean }) {
  return (
    <ul aria-label={label} className={showFaces ? 'card-tiles' : 'card-lines'}>
      {cards.map((copy) => (
        <li key={copy.id}>
          <CardButton copy={copy} showsFace={showFaces ?? false} />
        </li>
      ))}
    </ul>
  );
}
