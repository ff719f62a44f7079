import { Factory, Layers, Star } from 'lucide-react';
import { cardsIn, sideOf } from '#shared/cards/board';
import type { Seat } from '#shared/engine/game';
import { readyMaterials, WINNING_EXPERIENCE } from '#shared/ms-war/board';
import type { DuelView } from '#shared/ms-war/view';
import { Term } from '../../../ui/term';

export function Tallies({ view, seat }: { view: DuelView; seat: Seat }) {
  const { experience } = sideOf(view, seat);
  return (
    <>
      <Term means={`War Experience. A won battle scores 1, and ${WINNING_EXPERIENCE} win the game.`}>
        <Star size={12} />
        <span>
          <strong>{experience}</strong>/{WINNING_EXPERIENCE}
        </span>{' '}
        <span className="unit">War Exp.</span>
      </Term>
      <Term means="Cards in the Supply Base. A player loses the moment that it is empty.">
        <Layers size={12} />
        <strong>{cardsIn(view, seat, 'supply').length}</strong> <span className="unit">Supply</span>
      </Term>
      <Term means="Ready Materials, of all in the Factory. They pay for cards.">
        <Factory size={12} />
        <span>
          <strong>{readyMaterials(view, seat).length}</strong>/{cardsIn(view, seat, 'factory').length}
        </span>{' '}
        <span className="unit">Materials</span>
      </Term>
    </>
  );
}
