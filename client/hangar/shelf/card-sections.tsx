import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { CardList, Deck } from '#shared/formats/cards';
import { DeckDialog } from './deck-dialog';
import { PasteDialog } from './paste-dialog';
import { ShelfSection } from './shelf-section';

const NEW_DECK: Deck = { format: 'sortie/deck', version: 1, game: 'ms-war', name: 'New deck', lines: [] };
const NEW_LIST: CardList = { format: 'sortie/cards', version: 1, game: 'ms-war', name: 'New card list', cards: [] };

export function CardSections({ onStart }: { onStart(file: Deck | CardList): void }) {
  const [dialog, setDialog] = useState<'stock' | 'paste'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <ShelfSection
        format="sortie/deck"
        heading="Decks"
        empty="No decks for M.S. War yet. Build one from the stock cards, copy a stock deck, or drop a LackeyCCG deck (.dek) here with its card list."
      >
        <button onClick={() => setDialog('paste')}>Paste a deck</button>
        <button onClick={() => setDialog('stock')}>Copy a stock deck</button>
        <button className="primary" onClick={() => onStart(NEW_DECK)}>
          <Plus size={16} /> New deck
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/cards"
        heading="Card lists"
        empty="No cards of your own yet. Write some, or drop a LackeyCCG carddata.txt or a CSV file here. They join the stock cards in the deck builder, and a list’s page takes your scans."
      >
        <button onClick={() => onStart(NEW_LIST)}>
          <Plus size={16} /> New card list
        </button>
      </ShelfSection>
      {dialog === 'stock' && <DeckDialog onPick={onStart} onClose={close} />}
      {dialog === 'paste' && (
        <PasteDialog
          title="Paste a deck"
          label="Deck list: a count and a card’s number or name on each line"
          onClose={close}
        />
      )}
    </>
  );
}
