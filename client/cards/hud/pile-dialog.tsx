import { counted } from '#shared/engine/words';
import { answer, isByHand, useCardFocus, whyBarred } from '../focus';
import type { ListedZone } from './card-list';
import { CardsDialog } from './cards-dialog';
import { useSelectedMoves } from './moves';
import { unpoint } from './pointing';

function close(): void {
  useCardFocus.setState({ pile: null });
  unpoint();
}

/** The dialog covers the prompt, so it says what the prompt would of the selected card. */
function Choice() {
  const byHand = useCardFocus(isByHand);
  const why = useCardFocus((focus) => whyBarred(focus.selected, focus));
  const [first, second] = useSelectedMoves();
  if (!first && !byHand) return <output className="warning">{why}</output>;
  const only = second || first?.command.target !== undefined ? undefined : first;
  function choose() {
    if (only) answer(only.command);
    close();
  }
  return (
    <button className="primary" onClick={choose}>
      <bdi>{only?.label ?? 'Choose what happens to it'}</bdi>
    </button>
  );
}

export function PileDialog({ zones }: { zones: ListedZone[] }) {
  const pile = useCardFocus((focus) => focus.pile);
  const chosen = useCardFocus(({ selected }) => selected);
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
        {known.some(({ id }) => id === chosen) && <Choice />}
      </div>
    </CardsDialog>
  );
}
