import { Swords } from 'lucide-react';
import { Link } from 'wouter';
import { DECK_SIZE } from '#shared/cards/deck';
import { type Deck, stockDecksOf } from '#shared/formats/cards';
import { useOpenTable } from '../../../pages/use-open-table';
import { Failure } from '../../../ui/states';
import { RequiredName } from '../../builder/live-fields';
import { TotalGauge } from '../../builder/total-gauge';
import { flush } from '../../saving';
import { change, useHangar } from '../../store';

export function DeckHeader({ id, deck, size, problems }: { id: string; deck: Deck; size: number; problems: string[] }) {
  const { open, busy, error } = useOpenTable();
  const isLegal = problems.length === 0;

  function play() {
    const rivals = [...stockDecksOf(useHangar.getState().stock, deck.game).keys()];
    const place = Math.floor(Math.random() * rivals.length);
    open(
      { game: deck.game, seats: ['me', 'computer'], decks: [{ hangar: id }, ...rivals.slice(place, place + 1)] },
      flush,
    );
  }

  return (
    <>
      <div className="army-header deck-header">
        <RequiredName label="Deck name" value={deck.name} onChange={(name) => change(id, { ...deck, name }, 'name')} />
        <TotalGauge total={size} limit={DECK_SIZE} problems={problems.length}>
          cards
        </TotalGauge>
        <Link href={`/new/${deck.game}?deck=${id}`} className="button big">
          Set up a table
        </Link>
        <button className="big primary" disabled={busy || !isLegal} title={problems[0]} onClick={play}>
          <Swords size={16} /> Play the computer
        </button>
      </div>
      <Failure message={error} />
    </>
  );
}
