import type { Deck } from '#shared/formats/cards';
import { Dialog } from '../../ui/dialog';
import { useHangar } from '../state';
import { Summary } from '../summary';

export function DeckDialog({ onPick, onClose }: { onPick(deck: Deck): void; onClose(): void }) {
  const decks = useHangar(({ stock }) => stock.decks);
  return (
    <Dialog title="Copy a stock deck" onClose={onClose}>
      <div className="stock-choices">
        {[...decks].map(([id, deck]) => (
          <button key={id} onClick={() => onPick(deck)}>
            <strong>{deck.name}</strong>
            <span className="small">
              <Summary file={deck} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
