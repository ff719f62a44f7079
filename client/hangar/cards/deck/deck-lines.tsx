import { Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Listed } from '../browser/finding';
import { sizeOf, type Line } from './tallies';
import './deck.css';

interface LinesProps<Card> {
  groups: { heading: string; lines: Line<Card>[] }[];
  onOpen(card: Card): void;
  /** What follows a card's name. */
  children(line: Line<Card>): ReactNode;
}

const cheapestFirst = ({ card: a }: Line<Listed>, { card: b }: Line<Listed>) =>
  a.cost - b.cost || a.name.localeCompare(b.name);

export function DeckLines<Card extends Listed & { manual: boolean }>({ groups, onOpen, children }: LinesProps<Card>) {
  return groups
    .filter(({ lines }) => lines.length > 0)
    .map(({ heading, lines }) => (
      <div key={heading} className="deck-group">
        <h3>
          {heading} · {sizeOf(lines)}
        </h3>
        <ul>
          {lines.toSorted(cheapestFirst).map((line) => (
            <li key={line.card.number}>
              <button
                className="grow"
                title={`${line.card.name}${line.card.manual ? ' (manual)' : ''}`}
                onClick={() => onOpen(line.card)}
              >
                <span className="cost-pip">
                  <span className="for-readers">Cost </span>
                  {line.card.cost}
                </span>
                <bdi>{line.card.name}</bdi>
                <span className="quiet small">{line.card.number}</span>
                {line.card.manual && <Wrench className="quiet" size={12} role="img" aria-label="Manual" />}
              </button>
              {children(line)}
            </li>
          ))}
        </ul>
      </div>
    ));
}
