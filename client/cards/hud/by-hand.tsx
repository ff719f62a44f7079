import type { CopyId } from '#shared/cards/copy';
import type { CardView } from '#shared/cards/view';
import type { Seat } from '#shared/engine/game';
import { hasOpponent, makeMotion } from '../../session/motions';
import { useSession } from '../../session/session';
import { deselect, useCardFocus } from '../focus';
import type { CardGame } from '../game';
import { decide } from '../presenter';
import { KeyButton } from './key-button';

/** An effect of the game's own vocabulary, and the cards that it means. */
interface Deed {
  effect: { do: string };
  target?: CopyId | undefined;
  self?: CopyId | undefined;
}

export interface PaletteProps<View> {
  view: View;
  /** Whose hidden cards may be picked. */
  seer: Seat | null;
  onDeed(deed: Deed): void;
}

interface Props {
  game: CardGame;
  view: CardView;
  seat: Seat;
}

/** For the text of a manual card. */
export function ByHand({ game: { Palette }, view, seat }: Props) {
  return (
    <>
      <Palette view={view} seer={seat} onDeed={(deed) => decide({ type: 'by-hand', ...deed })} />
      {/* Not the key that passes, which is likely to be pressed once too often as the chain resolves. */}
      <KeyButton hotkey="N" className="main primary" onClick={() => decide({ type: 'pass' })}>
        Done
      </KeyButton>
    </>
  );
}

function stopAmending(): void {
  useCardFocus.setState({ amending: false });
  deselect();
}

export function Amending({ game: { Palette }, view, seat }: Props) {
  const asks = useSession(hasOpponent);
  async function propose(deed: Deed) {
    if (await makeMotion({ type: 'amend', amendment: { seat, ...deed } })) stopAmending();
  }
  return (
    <section className="banner panel" aria-label="Change by agreement" data-side={seat}>
      <p>
        <strong>Change by agreement:</strong> {asks ? 'your opponent is asked first.' : 'it is made at once.'}
      </p>
      <fieldset>
        <Palette view={view} seer={null} onDeed={propose} />
        <KeyButton hotkey="Escape" onClick={stopAmending}>
          Cancel
        </KeyButton>
      </fieldset>
    </section>
  );
}
