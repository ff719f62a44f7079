import { useMemo, useState } from 'react';
import type { CardList, Deck } from '#shared/formats/cards';
import type { Card } from '#shared/formats/ms-war-card';
import { checkDeck } from '#shared/ms-war/deck';
import { useHangar } from '../../state';
import { CardBrowser } from '../browser/card-browser';
import { Enlarged } from '../browser/enlarged';
import { CostCurve } from '../deck/cost-curve';
import { DeckLines } from '../deck/deck-lines';
import { byType } from './groups';
import { KIT } from './kit';

/** A deck or a card list, read-only. */
export default function OnShow({ file }: { file: Deck | CardList }) {
  const stock = useHangar((hangar) => hangar.stock.cards);
  const deck = useMemo(() => (file.format === 'sortie/deck' ? checkDeck(file, stock) : null), [file, stock]);
  const offers = useMemo(
    () => (deck?.lines.map(({ card }) => card) ?? file.cards ?? []).map((card) => ({ card, source: file.name })),
    [deck, file],
  );
  const [current, setCurrent] = useState(0);
  const [enlarged, setEnlarged] = useState<Card>();
  return (
    <div className={deck ? 'builder-columns deck-columns cards-on-show' : 'builder-columns cards-on-show alone'}>
      <CardBrowser<Card>
        kit={KIT}
        offers={offers}
        current={current}
        onCurrent={setCurrent}
        startsAs="grid"
        press={{ verb: 'Enlarge', run: setEnlarged }}
        empty="It has no cards."
      />
      {deck && (
        <section className="builder-column" aria-label="Deck">
          <CostCurve lines={deck.lines} />
          <div className="scrolls">
            <DeckLines<Card> groups={byType(deck.lines)} onOpen={setEnlarged}>
              {({ count }) => <strong className="deck-count">×{count}</strong>}
            </DeckLines>
            {deck.problems.map((problem) => (
              <p key={problem} className="notice bad small">
                {problem}
              </p>
            ))}
          </div>
        </section>
      )}
      {enlarged && <Enlarged kit={KIT} card={enlarged} onClose={() => setEnlarged(undefined)} />}
    </div>
  );
}
