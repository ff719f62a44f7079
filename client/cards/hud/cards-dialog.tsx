import type { ReactNode } from 'react';
import type { Copy } from '#shared/cards/copy';
import { Dialog } from '../../ui/dialog';
import { useCardFocus } from '../focus';
import { CardButtons } from './card-button';
import { CloseUp } from './enlarged';

interface CardsDialogProps {
  title: string;
  cards: Copy[];
  onClose(): void;
  children: ReactNode;
}

/** Cards that the table does not spread out, beside a close-up of the one that is pointed at. */
export function CardsDialog({ title, cards, onClose, children }: CardsDialogProps) {
  const id = useCardFocus(({ mentioned, picked, selected }) => mentioned?.id ?? picked.at(-1) ?? selected);
  const shown = cards.find((copy) => copy.id === id) ?? cards[0];
  return (
    <Dialog title={title} wide onClose={onClose}>
      {shown && (
        <div className="card-browser">
          <div className="scrolls">
            <CardButtons label="Cards" cards={cards} showFaces />
          </div>
          <div className="stack tight" aria-hidden>
            <CloseUp copy={shown} />
          </div>
        </div>
      )}
      {children}
    </Dialog>
  );
}
