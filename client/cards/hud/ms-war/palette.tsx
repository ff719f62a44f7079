import { locate } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Seat } from '#shared/engine/game';
import type { Effect } from '#shared/formats/ms-war-card';
import { whyNotByHand } from '#shared/ms-war/manual';
import type { DuelView } from '#shared/ms-war/view';
import { deselect, useCardFocus } from '../../focus';
import { Mention } from '../mention';
import { CardPalette } from './card-palette';
import { PlayerPalette } from './player-palette';

export interface Deed {
  effect: Effect;
  target?: CopyId;
}

interface PaletteProps {
  view: DuelView;
  /** Whose hidden cards may be picked. */
  seer: Seat | null;
  onDeed(deed: Deed): void;
}

/** Effects by hand: on the selected card, or with none, on a player. */
export function Palette({ view, seer, onDeed }: PaletteProps) {
  const found = locate(
    view,
    useCardFocus(({ selected }) => selected),
  );
  const objection =
    found && whyNotByHand(view, seer, { effect: { do: 'reveal', on: 'target' }, target: found.laid.id });
  if (!found || objection) {
    return (
      <div className="palette scrolls stack tight">
        <output className={`small ${objection ? 'bad' : 'quiet'}`}>
          {objection
            ? found?.laid.card && !found.laid.under
              ? 'A change by agreement can name only a face-up card.'
              : objection.refused
            : 'Press any card to move or change it, or choose here.'}
        </output>
        <PlayerPalette carryOut={(effect) => onDeed({ effect })} />
      </div>
    );
  }
  const { laid, zone } = found;
  function carryOut(effect: Effect) {
    onDeed({ effect, target: laid.id });
    if (effect.do === 'move' || effect.do === 'destroy') deselect();
  }
  return (
    <div className="palette scrolls stack tight">
      <div className="row tight">
        <strong className="grow">
          <Mention copy={laid} />
        </strong>
        <button onClick={deselect}>Back</button>
      </div>
      <CardPalette key={laid.id} {...{ view, laid, zone, carryOut }} />
    </div>
  );
}
