import type { Seat } from '#shared/engine/game';
import type { DuelPrompt } from '#shared/ms-war/play';
import type { DuelView } from '#shared/ms-war/view';
import { hasOpponent, makeMotion } from '../../../session/motions';
import { useSession } from '../../../session/session';
import { deselect, useCardFocus } from '../../focus';
import { decide } from '../../presenter';
import { KeyButton } from '../key-button';
import { type Deed, Palette } from './palette';

/** For the text of a manual card. */
export function ByHand({ view, prompt }: { view: DuelView; prompt: DuelPrompt }) {
  return (
    <>
      <Palette view={view} seer={prompt.seat} onDeed={(deed) => decide({ type: 'by-hand', ...deed })} />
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

export function Amending({ view, seat }: { view: DuelView; seat: Seat }) {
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
