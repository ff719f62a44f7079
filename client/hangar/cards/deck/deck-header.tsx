import { CircleCheck, Swords, TriangleAlert } from 'lucide-react';
import { Link } from 'wouter';
import { DECK_SIZE } from '#shared/cards/deck';
import { counted } from '#shared/engine/words';
import { type Deck, stockDecksOf } from '#shared/formats/cards';
import { useOpenTable } from '../../../pages/use-open-table';
import { Failure } from '../../../ui/states';
import { RequiredName } from '../../builder/live-fields';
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
        <output className="army-total" aria-label="Total" data-over={size > DECK_SIZE}>
          <span className="row">
            <span className="grow">
              <strong>{size}</strong> of {DECK_SIZE} cards
            </span>
            {isLegal ? (
              <span className="verdict legal">
                <CircleCheck size={15} /> Legal
              </span>
            ) : (
              <span className="verdict bad">
                <TriangleAlert size={15} /> {counted(problems.length, 'problem')}
              </span>
            )}
          </span>
          <span className="gauge">
            <span style={{ width: `${Math.min(100, (100 * size) / DECK_SIZE)}%` }} />
          </span>
        </output>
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
