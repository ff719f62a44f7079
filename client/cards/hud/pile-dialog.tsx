import { counted } from '#shared/engine/words';
import { isByHand, movesOf, useCardFocus } from '../focus';
import type { ListedZone } from './card-list';
import { CardsDialog } from './cards-dialog';
import { unpoint } from './pointing';

function close(): void {
  useCardFocus.setState({ pile: null });
  unpoint();
}

export function PileDialog({ zones }: { zones: ListedZone[] }) {
  const pile = useCardFocus((focus) => focus.pile);
  const chosen = useCardFocus((focus) =>
    isByHand(focus) || movesOf(focus.selected).length > 0 ? focus.selected : null,
  );
  const open = zones.find(({ seat, zone }) => seat === pile?.seat && zone === pile.zone);
  if (!open) return null;
  const known = open.cards.filter(({ card }) => card !== null).toReversed();
  const hidden = open.cards.length - known.length;
  return (
    <CardsDialog title={`${open.name} (${open.cards.length})`} cards={known} onClose={close}>
      <div className="row">
        <p className="quiet grow">
          {open.cards.length === 0 && 'It is empty.'}
          {known.length > 1 && 'The top card comes first. '}
          {hidden > 0 && `You may not look at ${counted(hidden, 'card')} here.`}
        </p>
        {known.some(({ id }) => id === chosen) && (
          <button className="primary" onClick={close}>
            Choose what happens to it
          </button>
        )}
      </div>
    </CardsDialog>
  );
}
