import { ZoomIn } from 'lucide-react';
import { useMemo, useState, type KeyboardEvent } from 'react';
import { Link } from 'wouter';
import { useShallow } from 'zustand/react/shallow';
import { linesIn } from '#shared/cards/deck';
import { checkAnyDeck, stockCardsOf } from '#shared/formats/any-deck';
import { type AnyCard as Card, type Deck, MOST_DECK_LINES } from '#shared/formats/cards';
import type { CardGameId } from '#shared/protocol/games';
import { isCardList } from '#shared/protocol/hangar';
import { EditorBar } from '../../editor-bar';
import { cardListsOf, newestFirst, pathOf } from '../../files';
import { notify } from '../../state';
import { change, useHangar } from '../../store';
import { CardBrowser } from '../browser/card-browser';
import { Enlarged } from '../browser/enlarged';
import { newerIn } from '../following';
import { kitOf } from '../kits';
import { DeckHeader } from './deck-header';
import { DeckPane } from './deck-pane';
import { countIn, type Part, withOneFewer, withOneMore } from './editing';
import { poolOf } from './pool';
import { Stepper, type Stepping } from './stepper';

function EditLink({ game, card }: { game: CardGameId; card: Card }) {
  const list = newestFirst(useHangar((hangar) => hangar.items)).find(
    ({ file }) => isCardList(file) && file.game === game && file.cards.some(({ number }) => number === card.number),
  );
  return list && <Link href={`${pathOf(list)}?card=${encodeURIComponent(card.number)}`}>Edit this card</Link>;
}

export function DeckBench({ id, deck }: { id: string; deck: Deck }) {
  const { game } = deck;
  const kit = kitOf(game);
  const allStock = useHangar((hangar) => hangar.stock);
  const stock = stockCardsOf(allStock, game);
  const lists = useHangar(useShallow(({ items }) => cardListsOf(items).filter((list) => list.game === game)));
  // These stay on offer after their last copy is taken out.
  const [brought] = useState(deck.cards ?? []);
  const offers = useMemo(() => poolOf(stock, lists, brought), [stock, lists, brought]);
  const checked = useMemo(() => checkAnyDeck(deck, allStock), [deck, allStock]);
  const newer = useMemo(() => newerIn(lists, deck, stock), [lists, deck, stock]);
  const [current, setCurrent] = useState(0);
  const [enlarged, setEnlarged] = useState<Card>();

  function stepping(card: Card, part: Part = 'lines'): Stepping {
    const { number, name } = card;
    const [count, total] = [countIn(deck, number, part), countIn(deck, number)];
    const most = kit.mostCopiesOf(card) - (total - count);
    function onMore() {
      if (count === 0 && linesIn(deck).length >= MOST_DECK_LINES) {
        notify(`A deck holds at most ${MOST_DECK_LINES} different cards.`);
      } else if (count < most) change(id, withOneMore(deck, card, stock.has(number), part));
    }
    const onFewer = () => change(id, withOneFewer(deck, number, part));
    return { name: part === 'lines' ? name : `${name} (sideboard)`, count, most, onMore, onFewer };
  }

  function onKey({ key }: KeyboardEvent, card: Card) {
    if (key === '+' || key === '=') stepping(card).onMore();
    if (['-', 'Delete', 'Backspace'].includes(key)) stepping(card).onFewer();
  }

  return (
    <div className="builder">
      <EditorBar id={id} />
      <DeckHeader id={id} deck={deck} size={checked.size} problems={checked.problems} />
      <div className="builder-columns deck-columns">
        <CardBrowser
          kit={kit}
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
          kit={kit}
          checked={checked}
          newer={newer}
          stepping={stepping}
          onOpen={setEnlarged}
          onChange={(edited) => change(id, edited)}
        />
      </div>
      {enlarged && (
        <Enlarged kit={kit} card={enlarged} onClose={() => setEnlarged(undefined)}>
          <div className="row">
            <Stepper {...stepping(enlarged)} />
            {kit.sideboardSize > 0 && (
              <>
                Sideboard <Stepper {...stepping(enlarged, 'sideboard')} />
              </>
            )}
            <span className="grow" />
            <EditLink game={game} card={enlarged} />
          </div>
        </Enlarged>
      )}
    </div>
  );
}
