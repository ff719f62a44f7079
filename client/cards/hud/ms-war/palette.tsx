import { locate } from '#shared/cards/board';
import type { CopyId } from '#shared/cards/copy';
import type { Effect } from '#shared/formats/ms-war-card';
import { whyNotByHand } from '#shared/ms-war/manual';
import { effectInWords } from '#shared/ms-war/text/phrases';
import type { DuelView } from '#shared/ms-war/view';
import { useCardFocus } from '../../focus';
import type { PaletteProps } from '../by-hand';
import { effectButtons, ForCard, ONLY_FACE_UP } from '../palette';
import { CardPalette } from './card-palette';
import { PlayerPalette } from './player-palette';

const inWords = (effect: Effect) => effectInWords(effect, { self: '', target: 'this card' });

export function Palette({ view, seer, onDeed }: PaletteProps<DuelView>) {
  const found = locate(
    view,
    useCardFocus(({ selected }) => selected),
  );
  const buttonFor = (target?: CopyId) => effectButtons(inWords, (effect) => onDeed({ effect, target }));
  if (!found) return <PlayerPalette button={buttonFor()} />;
  const { laid, zone } = found;
  const objection = whyNotByHand(view, seer, { effect: { do: 'reveal', on: 'target' }, target: laid.id });
  if (objection)
    return (
      <PlayerPalette button={buttonFor()} objection={laid.card && !laid.under ? ONLY_FACE_UP : objection.refused} />
    );
  return (
    <ForCard copy={laid}>
      <CardPalette key={laid.id} {...{ view, laid, zone }} button={buttonFor(laid.id)} />
    </ForCard>
  );
}
