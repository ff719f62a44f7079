import { counted } from '#shared/engine/words';
import type { DeckSummary } from '#shared/protocol/card-lobby';
import { Term } from '../../ui/term';

const CUSTOM = 'Cards that do not come with Sortie. Their player wrote or imported their figures and text.';
const MANUAL = 'Their player carries out their text by hand, in the log. The opponent can dispute it.';

/** How far a deck rests on its player's word. */
export function DeckFacts({ deck: { custom, manual } }: { deck: DeckSummary }) {
  if (custom + manual === 0) return <p className="quiet small">Stock cards only, all automatic.</p>;
  return (
    <p className="warning small">
      <Term means={CUSTOM}>{counted(custom, 'custom card')}</Term> ·{' '}
      <Term means={MANUAL}>{counted(manual, 'manual card')}</Term>
    </p>
  );
}
