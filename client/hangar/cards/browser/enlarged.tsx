import type { ReactNode } from 'react';
import { Dialog } from '../../../ui/dialog';
import type { CardKit } from './card-browser';
import type { Listed } from './finding';

interface EnlargedProps<Card> {
  kit: CardKit<Card>;
  card: Card;
  onClose(): void;
  children?: ReactNode;
}

export function Enlarged<Card extends Listed>({ kit, card, onClose, children }: EnlargedProps<Card>) {
  return (
    <Dialog title={<bdi>{card.name}</bdi>} onClose={onClose}>
      <div className="card-enlarged">
        <kit.Face card={card} size={Math.min(400, innerWidth - 80)} />
      </div>
      {children}
    </Dialog>
  );
}
