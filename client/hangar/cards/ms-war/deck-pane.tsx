import { Hand } from 'lucide-react';
import { useState } from 'react';
import type { DeckLine } from '#shared/cards/deck';
import { counted } from '#shared/engine/words';
import { unique } from '#shared/engine/collections';
import type { Deck } from '#shared/formats/cards';
import type { Card } from '#shared/formats/ms-war-card';
import { OPENING_HAND } from '#shared/ms-war/setup';
import { Remarks } from '../../builder/remarks';
import { RemoveButton } from '../../designer/remove-button';
import { CostCurve } from '../deck/cost-curve';
import { DeckLines } from '../deck/deck-lines';
import { countIn, withCards } from '../deck/editing';
import { SampleHand } from '../deck/sample-hand';
import { Stepper, type Stepping } from '../deck/stepper';
import { byType } from './groups';
import { KIT } from './kit';

interface PaneProps {
  deck: Deck;
  lines: DeckLine<Card>[];
  problems: string[];
  /** The card lists' own versions of cards that the deck holds otherwise. */
  newer: Card[];
  stepping(card: Card): Stepping;
  onOpen(card: Card): void;
  onChange(deck: Deck): void;
}

export function DeckPane({ deck, lines, problems, newer, stepping, onOpen, onChange }: PaneProps) {
  const [isSampling, setSampling] = useState(false);
  const unknown = unique(deck.lines.map(({ card }) => card)).filter(
    (number) => !lines.some(({ card }) => card.number === number),
  );
  const drop = (number: string) => onChange({ ...deck, lines: deck.lines.filter(({ card }) => card !== number) });
  return (
    <section className="builder-column deck-pane" aria-label="Deck">
      <header className="row">
        <h2 className="grow">Deck</h2>
        <button disabled={lines.length === 0} onClick={() => setSampling(true)}>
          <Hand size={16} /> Sample hand
        </button>
      </header>
      {lines.length > 0 && <CostCurve lines={lines} />}
      {newer.length > 0 && (
        <div className="notice row small">
          <span className="grow" title={newer.map(({ name }) => name).join('\n')}>
            Your card lists have another version of {counted(newer.length, 'card')}.
          </span>
          <button onClick={() => onChange(withCards(deck, newer))}>Use my lists</button>
        </div>
      )}
      {deck.lines.length === 0 ? (
        <p className="builder-empty">No cards yet. Press a card to add it.</p>
      ) : (
        <div className="scrolls">
          {unknown.length > 0 && (
            <div className="deck-group">
              <h3>Unknown cards</h3>
              <ul>
                {unknown.map((number) => (
                  <li key={number}>
                    <bdi className="grow bad">
                      {countIn(deck, number)} × {number}
                    </bdi>
                    <RemoveButton name={number} onClick={() => drop(number)} />
                  </li>
                ))}
              </ul>
            </div>
          )}
          <DeckLines groups={byType(lines)} onOpen={onOpen}>
            {({ card }) => <Stepper {...stepping(card)} />}
          </DeckLines>
        </div>
      )}
      <Remarks label="The deck’s problems" problems={problems} />
      {isSampling && <SampleHand kit={KIT} lines={lines} opening={OPENING_HAND} onClose={() => setSampling(false)} />}
    </section>
  );
}
