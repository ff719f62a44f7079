import type { ReactNode } from 'react';
import { FaceView } from '../../../cards/faces/face-view';
import { Notes } from '../../../cards/faces/notes';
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
        <FaceView face={kit.faceOf(card)} size={Math.min(400, innerWidth - 80)} />
      </div>
      <Notes notes={kit.keywordNotes(card)} />
      {children}
    </Dialog>
  );
}
