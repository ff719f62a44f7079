import { useState } from 'react';
import { faceOf } from '#shared/cards/board';
import type { Destination, Duration, Effect, Keyword } from '#shared/formats/ms-war-card';
import { allInPlay, isFaceUp, type Laid, type Zone } from '#shared/ms-war/board';
import { KEYWORD_TERMS } from '#shared/ms-war/names';
import type { DuelView } from '#shared/ms-war/view';
import { Pick } from '../../../ui/fields';
import type { EffectButton } from '../palette';
import { Stepper } from '../stepper';

const MOST_CLASH = 20;

const DESTINATIONS: [string, Destination][] = [
  ['To hand', 'hand'],
  ['Into play', 'dock'],
  ['To Factory', 'factory'],
  ['Top of Supply', 'supply-top'],
  ['Under Supply', 'supply-bottom'],
  ['To Dry Dock', 'dry-dock'],
  ['To Defunct Pile', 'defunct'],
];

const DURATIONS: [string, Duration][] = [
  ['This battle', 'battle'],
  ['This turn', 'turn'],
  ['For good', 'lasting'],
];

const KEYWORDS = Object.entries(KEYWORD_TERMS).map(([keyword, { name }]) => [name, keyword as Keyword] as const);

function Changes({ inBattle, button }: { inBattle: boolean; button: EffectButton<Effect> }) {
  const [amount, setAmount] = useState(1);
  const [until, setUntil] = useState<Duration>(inBattle ? 'battle' : 'turn');
  const [keyword, setKeyword] = useState<Keyword>('preemptive-strike');
  return (
    <div className="deeds">
      <Stepper label="Clash Points" most={MOST_CLASH} value={amount} onChange={setAmount} />
      {button(`+${amount} Clash`, { do: 'clash', on: 'target', amount, until })}
      {button(`−${amount} Clash`, { do: 'clash', on: 'target', amount: -amount, until })}
      <Pick label="Lasts" options={DURATIONS.slice(inBattle ? 0 : 1)} value={until} onChange={setUntil} />
      <Pick label="Keyword" options={KEYWORDS} value={keyword} onChange={setKeyword} />
      {button('Give keyword', { do: 'grant', on: 'target', keyword, until })}
    </div>
  );
}

/** What can be done by hand to one card, where it now lies. */
export function CardPalette({
  view,
  laid,
  zone,
  button,
}: {
  view: DuelView;
  laid: Laid;
  zone: Zone;
  button: EffectButton<Effect>;
}) {
  const { type } = faceOf(view, laid);
  const isInPlay = allInPlay(view).includes(laid);
  const canGo = (to: Destination) => to !== zone && (to !== 'dock' || (type !== 'event' && zone !== 'battlefield'));
  return (
    <>
      {view.standings.some(({ id }) => id === laid.id) && <Changes inBattle={view.fight !== null} button={button} />}
      <div className="deeds">
        {(isInPlay || zone === 'front' || zone === 'rebels') && button('Destroy', { do: 'destroy', on: 'target' })}
        {(isInPlay || zone === 'factory') &&
          button(laid.expended ? 'Ready' : 'Expend', { do: laid.expended ? 'ready' : 'expend', on: 'target' })}
        {!isFaceUp(zone, laid) && button('Reveal', { do: 'reveal', on: 'target' })}
        {DESTINATIONS.filter(([, to]) => canGo(to)).map(([label, to]) =>
          button(to === 'dock' && isInPlay ? 'To Dock' : label, { do: 'move', on: 'target', to }),
        )}
      </div>
    </>
  );
}
