import { Plus } from 'lucide-react';
import { useState } from 'react';
import type { CardList, Deck } from '#shared/formats/cards';
import { type CardGameId, GAME_NAMES } from '#shared/protocol/games';
import { DeckDialog } from './deck-dialog';
import { PasteDialog } from './paste-dialog';
import { ShelfSection } from './shelf-section';

/** The files in which each game's players have their cards. */
const FILES: Record<CardGameId, { deck: string; list: string }> = {
  'ms-war': { deck: 'a LackeyCCG deck (.dek)', list: 'a LackeyCCG carddata.txt or a CSV file' },
  'gundam-war': { deck: 'a typed deck list', list: 'a JSON card list or a CSV file' },
};

export function CardSections({ game, onStart }: { game: CardGameId; onStart(file: Deck | CardList): void }) {
  const [dialog, setDialog] = useState<'stock' | 'paste'>();
  const close = () => setDialog(undefined);
  return (
    <>
      <ShelfSection
        format="sortie/deck"
        game={game}
        heading="Decks"
        empty={`No decks for ${GAME_NAMES[game]} yet. Build one from the stock cards, copy a stock deck, or drop ${FILES[game].deck} here with its card list.`}
      >
        <button onClick={() => setDialog('paste')}>Paste a deck</button>
        <button onClick={() => setDialog('stock')}>Copy a stock deck</button>
        <button
          className="primary"
          onClick={() => onStart({ format: 'sortie/deck', version: 1, game, name: 'New deck', lines: [] })}
        >
          <Plus size={16} /> New deck
        </button>
      </ShelfSection>
      <ShelfSection
        format="sortie/cards"
        game={game}
        heading="Card lists"
        empty={`No cards of your own yet. Write some, or drop ${FILES[game].list} here. They join the stock cards in the deck builder, and a list’s page takes your scans.`}
      >
        <button onClick={() => onStart({ format: 'sortie/cards', version: 1, game, name: 'New card list', cards: [] })}>
          <Plus size={16} /> New card list
        </button>
      </ShelfSection>
      {dialog === 'stock' && <DeckDialog game={game} onPick={onStart} onClose={close} />}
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
