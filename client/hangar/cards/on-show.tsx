import { useMemo, useState } from 'react';
import type { DeckLine } from '#shared/cards/deck';
import { checkAnyDeck } from '#shared/formats/any-deck';
import type { AnyCard as Card, CardList, Deck } from '#shared/formats/cards';
import { useHangar } from '../state';
import { CardBrowser } from './browser/card-browser';
import { Enlarged } from './browser/enlarged';
import { CostCurve } from './deck/cost-curve';
import { DeckLines } from './deck/deck-lines';
import { kitOf } from './kits';

const copies = ({ count }: Pick<DeckLine, 'count'>) => <strong className="deck-count">×{count}</strong>;

/** A deck or a card list, read-only. */
export default function OnShow({ file }: { file: Deck | CardList }) {
  const kit = kitOf(file.game);
  const stock = useHangar((hangar) => hangar.stock);
  const deck = useMemo(() => (file.format === 'sortie/deck' ? checkAnyDeck(file, stock) : null), [file, stock]);
  const offers = useMemo(
    () => (deck?.lines.map(({ card }) => card) ?? file.cards ?? []).map((card) => ({ card, source: file.name })),
    [deck, file],
  );
  const [current, setCurrent] = useState(0);
  const [enlarged, setEnlarged] = useState<Card>();
  return (
    <div className={deck ? 'builder-columns deck-columns cards-on-show' : 'builder-columns cards-on-show alone'}>
      <CardBrowser<Card>
        kit={kit}
        offers={offers}
        current={current}
        onCurrent={setCurrent}
        startsAs="grid"
        press={{ verb: 'Enlarge', run: setEnlarged }}
        empty="It has no cards."
      />
      {deck && (
        <section className="builder-column" aria-label="Deck">
          <CostCurve kit={kit} lines={deck.lines} />
          <div className="scrolls">
            <DeckLines<Card> kit={kit} lines={deck.lines} onOpen={setEnlarged}>
              {copies}
            </DeckLines>
            <DeckLines<Card> kit={kit} lines={deck.sideboard} under="Sideboard" onOpen={setEnlarged}>
              {copies}
            </DeckLines>
            {deck.problems.map((problem) => (
              <p key={problem} className="notice bad small">
                {problem}
              </p>
            ))}
          </div>
        </section>
      )}
      {enlarged && <Enlarged kit={kit} card={enlarged} onClose={() => setEnlarged(undefined)} />}
    </div>
  );
}
