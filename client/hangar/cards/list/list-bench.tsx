import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { stockCardsOf } from '#shared/formats/any-deck';
import { MOST_CARDS, type CardList, type AnyCard as Card } from '#shared/formats/cards';
import { patched } from '#shared/formats/patched';
import { RequiredName } from '../../builder/live-fields';
import { EditorBar } from '../../editor-bar';
import { cardListsOf } from '../../files';
import { notify } from '../../state';
import { change, useHangar } from '../../store';
import { Summary } from '../../summary';
import { CardBrowser } from '../browser/card-browser';
import { kitOf } from '../kits';
import { ScanTools } from '../scans/scan-tools';
import { CardEditor } from './card-editor';
import { freshNumber } from './numbering';
import './list.css';

export function ListBench({ id, list }: { id: string; list: CardList }) {
  const { cards, game } = list;
  const kit = useMemo(() => ({ ...kitOf(game), facets: [...kitOf(game).facets, kitOf(game).lacks] }), [game]);
  const stock = useHangar((hangar) => stockCardsOf(hangar.stock, game));
  const asked = useSearchParams()[0].get('card');
  const [picked, setPicked] = useState(() =>
    Math.max(
      0,
      cards.findIndex(({ number }) => number === asked),
    ),
  );
  const offers = useMemo(() => cards.map((card) => ({ card, source: '' })), [cards]);
  // An undo may have taken away the last card.
  const current = Math.min(picked, cards.length - 1);
  const card = cards[current];

  function edit(place: number, changes: Partial<Card>, merge?: string) {
    const edited = cards.map((each, index) => (index === place ? patched(each, changes) : each));
    change(id, { ...list, cards: edited }, merge && `${place} ${merge}`);
  }

  function add(like: Card) {
    if (cards.length >= MOST_CARDS) return notify(`A card list holds at most ${MOST_CARDS} cards.`);
    const everyCard = cardListsOf(useHangar.getState().items).flatMap((each) => each.cards);
    const number = freshNumber(new Set([...stock.keys(), ...everyCard.map((each) => each.number)]));
    change(id, { ...list, cards: [...cards, { ...like, number }] });
    setPicked(cards.length);
  }

  const { rowField } = kit;
  return (
    <div className="builder">
      <EditorBar id={id} />
      <div className="army-header list-header">
        <RequiredName label="List name" value={list.name} onChange={(name) => change(id, { ...list, name }, 'name')} />
        <Summary file={list} />
        <ScanTools id={id} disabled={cards.length === 0} />
        <button className="primary" onClick={() => add(kit.newCard)}>
          <Plus size={16} /> New card
        </button>
      </div>
      <div className="builder-columns list-columns">
        <CardBrowser<Card>
          kit={kit}
          offers={offers}
          current={current}
          onCurrent={setPicked}
          editing
          startsAs="list"
          press={{ verb: 'Edit' }}
          tools={
            rowField &&
            ((each, place, tabIndex) => (
              <rowField.Field card={each} edit={(changes, merge) => edit(place, changes, merge)} tabIndex={tabIndex} />
            ))
          }
          hint={
            rowField && (
              <>
                {rowField.hint} <kbd>Enter</kbd> goes on to the next card.
              </>
            )
          }
          empty="No cards yet. Press New card, or import a list in the hangar."
        />
        {card ? (
          <CardEditor
            kit={kit}
            listId={id}
            card={card}
            edit={(changes, merge) => edit(current, changes, merge)}
            isTaken={(number) => stock.has(number) || cards.some((other) => other.number === number)}
            onCopy={() => add(card)}
            onDelete={() => change(id, { ...list, cards: cards.toSpliced(current, 1) })}
          />
        ) : (
          <div className="builder-column">
            <p className="builder-empty">The card that you pick is edited here.</p>
          </div>
        )}
      </div>
    </div>
  );
}
