import { type Deck, stockDecksOf } from '#shared/formats/cards';
import { patched } from '#shared/formats/patched';
import type { CardGameId } from '#shared/protocol/games';
import { Dialog } from '../../ui/dialog';
import { useHangar } from '../state';
import { Summary } from '../summary';

/** A copy leaves the plan behind, as editing would soon make it untrue. */
export function DeckDialog({ game, onPick, onClose }: { game: CardGameId; onPick(deck: Deck): void; onClose(): void }) {
  const decks = stockDecksOf(
    useHangar(({ stock }) => stock),
    game,
  );
  return (
    <Dialog title="Copy a stock deck" onClose={onClose}>
      <div className="stock-choices">
        {[...decks].map(([id, deck]) => (
          <button key={id} onClick={() => onPick(patched(deck, { plan: undefined }))}>
            <strong>{deck.name}</strong>
            {deck.plan && <span className="small">{deck.plan}</span>}
            <span className="small">
              <Summary file={deck} />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
