import { useState } from 'react';
import { counted } from '#shared/engine/words';
import { FaceView } from '../../../cards/faces/face-view';
import { Dialog } from '../../../ui/dialog';
import type { BenchKit } from '../kit';
import { shuffled, type Line } from './tallies';

interface SampleProps<Card> {
  kit: BenchKit<Card>;
  lines: Line<Card>[];
  onClose(): void;
}

const reveal = (card: HTMLElement | null) => card?.scrollIntoView({ block: 'nearest' });

export function SampleHand<Card>({ kit, lines, onClose }: SampleProps<Card>) {
  const opening = kit.openingHand;
  const deal = () => ({ pile: shuffled(lines, Math.random), drawn: opening });
  const [{ pile, drawn }, setDealt] = useState(deal);
  const hand = pile.slice(0, drawn);
  return (
    <Dialog title="Sample hand" wide onClose={onClose}>
      <ul className="sample-hand" aria-label="Hand" tabIndex={0}>
        {hand.map((card, index) => (
          <li key={index} ref={index >= opening ? reveal : undefined}>
            <FaceView face={kit.faceOf(card)} size={192} />
          </li>
        ))}
      </ul>
      <div className="row">
        <button className="primary" onClick={() => setDealt(deal())}>
          Redraw
        </button>
        <button disabled={drawn >= pile.length} onClick={() => setDealt({ pile, drawn: drawn + 1 })}>
          Draw a card
        </button>
        <output className="quiet">
          {counted(hand.length, 'card')} in hand, {pile.length - hand.length} left
        </output>
      </div>
    </Dialog>
  );
}
