import { useState } from 'react';
import { locate } from '#shared/cards/board';
import { CARD_TYPES, type CardType, TALLIES } from '#shared/formats/gundam-war/terms';
import type { HandEffect } from '#shared/gundam-war/commands';
import { whyNotByHand, type Wish } from '#shared/gundam-war/manual';
import { TYPE_NAMES } from '#shared/gundam-war/names';
import { TALLY_RULES } from '#shared/gundam-war/specials/all';
import { actInWords } from '#shared/gundam-war/text/links';
import type { WarView } from '#shared/gundam-war/view';
import { Pick } from '../../../ui/fields';
import { useCardFocus } from '../../focus';
import type { PaletteProps } from '../by-hand';
import { type EffectButton, effectButtons, ForCard, ForPlayer, ONLY_FACE_UP } from '../palette';
import { CardPalette } from './card-palette';

const COUNTED = [
  ['Draw', 'draw'],
  ['Recover', 'recover'],
  ['Damage Nation', 'damage-nation'],
  ['Discard', 'discard'],
  ['Discard at random', 'discard-at-random'],
  ['Nation to Hangar', 'stock'],
  ['Reveal Nation', 'reveal-nation'],
] as const;

const SOUGHT = [['Any card', null] as const, ...CARD_TYPES.map((type) => [TYPE_NAMES[type], type] as const)];

function PlayerPalette({ button, objection }: { button: EffectButton<HandEffect>; objection?: string }) {
  const [type, setType] = useState<CardType | null>(null);
  return (
    <ForPlayer objection={objection}>
      {(player, count) => (
        <>
          {button(`I pay ${count} Resource`, { do: 'pay', count })}
          {COUNTED.map(([label, deed]) => button(label, { do: deed, player, count }))}
          {button('Draw from Lost', { do: 'draw', player, count, from: 'lost' })}
          {button('Reveal hand', { do: 'reveal-hand', player })}
          <Pick label="Search for" options={SOUGHT} value={type} onChange={setType} />
          {button('Search my Nation', { do: 'search', for: type ? { types: [type] } : {} })}
          {button('Shuffle', { do: 'shuffle', player })}
          {TALLIES.flatMap((tally) => [
            button(`+${count} ${TALLY_RULES[tally].name}`, { do: 'tally', player, tally, amount: count }),
            button(`−${count} ${TALLY_RULES[tally].name}`, { do: 'tally', player, tally, amount: -count }),
          ])}
        </>
      )}
    </ForPlayer>
  );
}

const inWords = (effect: HandEffect) => actInWords(effect, { self: 'the card chosen here', target: 'this card' });

export function Palette({ view, seer, onDeed }: PaletteProps<WarView>) {
  const found = locate(
    view,
    useCardFocus(({ selected }) => selected),
  );
  const buttonFor = (cards: Omit<Wish, 'effect'>) => effectButtons(inWords, (effect) => onDeed({ effect, ...cards }));
  if (!found) return <PlayerPalette button={buttonFor({})} />;
  const { laid } = found;
  const objection = whyNotByHand(view, seer, { effect: { do: 'reveal', on: 'target' }, target: laid.id });
  if (objection)
    return <PlayerPalette button={buttonFor({})} objection={laid.card ? ONLY_FACE_UP : objection.refused} />;
  return (
    <ForCard copy={laid}>
      <CardPalette key={laid.id} view={view} found={found} buttonFor={(self) => buttonFor({ target: laid.id, self })} />
    </ForCard>
  );
}
