import { ArrowUpDown, Hand } from 'lucide-react';
import { useState } from 'react';
import { type CheckedDeck, linesIn } from '#shared/cards/deck';
import { unique } from '#shared/engine/collections';
import { counted } from '#shared/engine/words';
import type { AnyCard, Deck } from '#shared/formats/cards';
import { IconButton } from '../../../ui/icon-button';
import { Remarks } from '../../builder/remarks';
import { RemoveButton } from '../../designer/remove-button';
import type { BenchKit } from '../kit';
import { CostCurve } from './cost-curve';
import { DeckLines } from './deck-lines';
import { countIn, type Part, withCards, withLines, withOneSwapped } from './editing';
import { SampleHand } from './sample-hand';
import { Stepper, type Stepping } from './stepper';

interface PaneProps<Card extends AnyCard> {
  kit: BenchKit<Card>;
  deck: Deck;
  checked: CheckedDeck<Card>;
  /** The card lists' own versions of cards that the deck holds otherwise. */
  newer: AnyCard[];
  stepping(card: Card, part: Part): Stepping;
  onOpen(card: Card): void;
  onChange(deck: Deck): void;
}

export function DeckPane<Card extends AnyCard>({
  kit,
  deck,
  checked,
  newer,
  stepping,
  onOpen,
  onChange,
}: PaneProps<Card>) {
  const { lines, sideboard, problems } = checked;
  const [isSampling, setSampling] = useState(false);
  const numbers = unique(linesIn(deck).map(({ card }) => card));
  const unknown = numbers.filter((number) => ![...lines, ...sideboard].some(({ card }) => card.number === number));
  const drop = (number: string) => onChange(withLines(deck, (listed) => listed.filter(({ card }) => card !== number)));
  const tools = (card: Card, part: Part) => (
    <>
      {kit.sideboardSize > 0 && (
        <IconButton
          icon={ArrowUpDown}
          label={`Move one ${card.name} to the ${part === 'lines' ? 'sideboard' : 'deck'}`}
          onClick={() => onChange(withOneSwapped(deck, card.number, part))}
        />
      )}
      <Stepper {...stepping(card, part)} />
    </>
  );
  return (
    <section className="builder-column deck-pane" aria-label="Deck">
      <header className="row">
        <h2 className="grow">Deck</h2>
        <button disabled={lines.length === 0} onClick={() => setSampling(true)}>
          <Hand size={16} /> Sample hand
        </button>
      </header>
      {lines.length > 0 && <CostCurve kit={kit} lines={lines} />}
      {newer.length > 0 && (
        <div className="notice row small">
          <span className="grow" title={newer.map(({ name }) => name).join('\n')}>
            Your card lists have another version of {counted(newer.length, 'card')}.
          </span>
          <button onClick={() => onChange(withCards(deck, newer))}>Use my lists</button>
        </div>
      )}
      {numbers.length === 0 ? (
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
          <DeckLines kit={kit} lines={lines} onOpen={onOpen}>
            {({ card }) => tools(card, 'lines')}
          </DeckLines>
          <DeckLines kit={kit} lines={sideboard} under="Sideboard" onOpen={onOpen}>
            {({ card }) => tools(card, 'sideboard')}
          </DeckLines>
        </div>
      )}
      <Remarks label="The deck’s problems" problems={problems} />
      {isSampling && <SampleHand kit={kit} lines={lines} onClose={() => setSampling(false)} />}
    </section>
  );
}
