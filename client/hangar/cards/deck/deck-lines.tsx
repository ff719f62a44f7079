import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '#shared/cards/deck';
import { CostPip } from '../browser/cost-pip';
import type { Listed } from '../browser/finding';
import type { BenchKit } from '../kit';
import { type Line } from './tallies';
import './deck.css';

interface LinesProps<Card> {
  kit: BenchKit<Card>;
  lines: Line<Card>[];
  /** One heading for them all. They are grouped by type, unless given. */
  under?: string;
  onOpen(card: Card): void;
  /** What follows a card's name. */
  children(line: Line<Card>): ReactNode;
}

export function DeckLines<Card extends Listed>({ kit, lines: all, under, onOpen, children }: LinesProps<Card>) {
  const { headings, headingOf, costOf } = kit;
  const cheapestFirst = ({ card: a }: Line<Card>, { card: b }: Line<Card>) =>
    (costOf(a) ?? 0) - (costOf(b) ?? 0) || a.name.localeCompare(b.name);
  const groups = under
    ? [{ heading: under, lines: all }]
    : headings.map((heading) => ({ heading, lines: all.filter(({ card }) => headingOf(card) === heading) }));
  return groups
    .filter(({ lines }) => lines.length > 0)
    .map(({ heading, lines }) => (
      <div key={heading} className="deck-group">
        <h3>
          {heading} · {countOf(lines)}
        </h3>
        <ul>
          {lines.toSorted(cheapestFirst).map((line) => (
            <li key={line.card.number}>
              <button
                className="grow"
                title={`${line.card.name}${line.card.manual ? ' (manual)' : ''}`}
                onClick={() => onOpen(line.card)}
              >
                <CostPip cost={costOf(line.card)} />
                <span className="named">
                  <bdi>{line.card.name}</bdi>
                  <span className="quiet small">{line.card.number}</span>
                </span>
                {line.card.manual && <Wrench className="quiet" size={12} role="img" aria-label="Manual" />}
              </button>
              {children(line)}
            </li>
          ))}
        </ul>
      </div>
    ));
}
