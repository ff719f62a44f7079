import { ZoomIn } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { MOST_DECK_LINES, type Deck } from '#shared/formats/cards';
import type { Card } from '#shared/formats/ms-war-card';
import { checkDeck, mostCopiesOf } from '#shared/ms-war/deck';
import { isCardList } from '#shared/protocol/hangar';
import { EditorBar } from '../../editor-bar';
import { cardListsOf, newestFirst, pathOf } from '../../files';
import { notify } from '../../state';
import { change, useHangar } from '../../store';
import { CardBrowser } from '../browser/card-browser';
import { Enlarged } from '../browser/enlarged';
import { countIn, withOneFewer, withOneMore } from '../deck/editing';
import { poolOf } from '../deck/pool';
import { Stepper, type Stepping } from '../deck/stepper';
import { newerIn } from '../following';
import { DeckHeader } from './deck-header';
import { DeckPane } from './deck-pane';
import { KIT } from './kit';

function EditLink({ card }: { card: Card }) {
  const list = newestFirst(useHangar((hangar) => hangar.items)).find(
    ({ file }) => isCardList(file) && file.cards.some(({ number }) => number === card.number),
  );
  return list && <Link href={`${pathOf(list)}?card=${encodeURIComponent(card.number)}`}>Edit this card</Link>;
}

export function DeckBench({ id, deck }: { id: string; deck: Deck }) {
  const stock = useHangar((hangar) => hangar.stock.cards);
  const lists = useHangar(useShallow(({ items }) => cardListsOf(items)));
  // These stay on offer after their last copy is taken out.
  const [brought] = useState(deck.cards ?? []);
  const offers = useMemo(() => poolOf(stock, lists, brought), [stock, lists, brought]);
  const { lines, size, problems } = useMemo(() => checkDeck(deck, stock), [deck, stock]);
  const newer = useMemo(() => newerIn(lists, deck, stock), [lists, deck, stock]);
  const [current, setCurrent] = useState(0);
  const [enlarged, setEnlarged] = useState<Card>();

  function stepping(card: Card): Stepping {
    const [count, most] = [countIn(deck, card.number), mostCopiesOf(card)];
    function onMore() {
      if (count === 0 && deck.lines.length >= MOST_DECK_LINES) {
        notify(`A deck holds at most ${MOST_DECK_LINES} different cards.`);
      } else if (count < most) change(id, withOneMore(deck, card, stock.has(card.number)));
    }
    return { name: card.name, count, most, onMore, onFewer: () => change(id, withOneFewer(deck, card.number)) };
  }

  function onKey({ key }: KeyboardEvent, card: Card) {
    if (key === '+' || key === '=') stepping(card).onMore();
    if (['-', 'Delete', 'Backspace'].includes(key)) stepping(card).onFewer();
  }

  return (
    <div className="builder">
      <EditorBar id={id} />
      <DeckHeader id={id} deck={deck} size={size} problems={problems} />
      <div className="builder-columns deck-columns">
        <CardBrowser
          kit={KIT}
          offers={offers}
          current={current}
          onCurrent={setCurrent}
          startsAs="grid"
          press={{ verb: 'Add', run: (card) => stepping(card).onMore() }}
          onKey={onKey}
          tools={(card, _, tabIndex) => (
            <>
              <Stepper {...stepping(card)} tabIndex={tabIndex} />
              <button
                className="icon"
                title="Enlarge"
                aria-label={`Enlarge ${card.name}`}
                tabIndex={tabIndex}
                onClick={() => setEnlarged(card)}
              >
                <ZoomIn size={16} />
              </button>
            </>
          )}
          hint={
            <>
              Press a card to add it. The arrow keys move, <kbd>+</kbd> adds and <kbd>−</kbd> takes out.
            </>
          }
          empty="There are no cards. Import a card list in the hangar."
        />
        <DeckPane
          deck={deck}
          lines={lines}
          problems={problems}
          newer={newer}
          stepping={stepping}
          onOpen={setEnlarged}
          onChange={(edited) => change(id, edited)}
        />
      </div>
      {enlarged && (
        <Enlarged kit={KIT} card={enlarged} onClose={() => setEnlarged(undefined)}>
          <div className="row">
            <Stepper {...stepping(enlarged)} />
            <span className="grow" />
            <EditLink card={enlarged} />
          </div>
        </Enlarged>
      )}
    </div>
  );
}
