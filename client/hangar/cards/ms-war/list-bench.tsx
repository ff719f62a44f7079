import { Plus } from 'lucide-react';
import { useMemo, useState } from 'react';
import { useSearchParams } from 'wouter';
import { MOST_CARDS, type CardList } from '#shared/formats/cards';
import { msWarCardSchema, type Card } from '#shared/formats/ms-war-card';
import { RequiredName } from '../../builder/live-fields';
import { EditorBar } from '../../editor-bar';
import { cardListsOf } from '../../files';
import { notify } from '../../state';
import { change, useHangar } from '../../store';
import { Summary } from '../../summary';
import { CardBrowser } from '../browser/card-browser';
import { freshNumber } from '../list/numbering';
import { patched } from '../patched';
import { ScanTools } from '../scans/scan-tools';
import { Words } from '../small-fields';
import { CardEditor } from './card-editor';
import { FACETS, LACKS } from './facets';
import { KIT } from './kit';
import '../list/list.css';

const LIST_KIT = { ...KIT, facets: [...FACETS, LACKS] };

const NEW_CARD: Card = {
  number: '',
  name: 'New card',
  type: 'ms',
  corps: '',
  cost: 1,
  clash: 1,
  keywords: [],
  abilities: [],
  manual: false,
};

export function ListBench({ id, list }: { id: string; list: CardList }) {
  const { cards } = list;
  const stock = useHangar((hangar) => hangar.stock.cards);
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

  const modelField = ({ type, name, model }: Card, place: number, tabIndex: number) =>
    type === 'ms' && (
      <Words
        label={<span className="for-readers">Model number of {name}</span>}
        placeholder="Model no."
        tabIndex={tabIndex}
        schema={msWarCardSchema.shape.model.unwrap()}
        value={model}
        onChange={(typed) => edit(place, { model: typed }, 'model')}
      />
    );

  return (
    <div className="builder">
      <EditorBar id={id} />
      <div className="army-header list-header">
        <RequiredName label="List name" value={list.name} onChange={(name) => change(id, { ...list, name }, 'name')} />
        <Summary file={list} />
        <ScanTools id={id} disabled={cards.length === 0} />
        <button className="primary" onClick={() => add(NEW_CARD)}>
          <Plus size={16} /> New card
        </button>
      </div>
      <div className="builder-columns list-columns">
        <CardBrowser
          kit={LIST_KIT}
          offers={offers}
          current={current}
          onCurrent={setPicked}
          editing
          startsAs="list"
          press={{ verb: 'Edit' }}
          tools={modelField}
          hint={
            <>
              Type a model number beside an M.S. <kbd>Enter</kbd> goes on to the next card.
            </>
          }
          empty="No cards yet. Press New card, or import a list in the hangar."
        />
        {card ? (
          <CardEditor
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
