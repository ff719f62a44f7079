import { type ReactNode, useState } from 'react';
import type { Copy } from '#shared/cards/copy';
import { ONE_CLICK } from '../../ui/one-click';
import { deselect } from '../focus';
import { Mention } from './mention';
import { Stepper } from './stepper';

/** Makes the button that carries out an effect by hand. */
export type EffectButton<Effect> = (label: string, effect: Effect) => ReactNode;

export const effectButtons =
  <Effect extends { do: string }>(
    inWords: (effect: Effect) => string,
    carryOut: (effect: Effect) => void,
  ): EffectButton<Effect> =>
  (label, effect) => {
    function press() {
      carryOut(effect);
      if (effect.do === 'move' || effect.do === 'destroy') deselect();
    }
    return (
      <button key={label} title={inWords(effect)} onClick={press} {...ONE_CLICK}>
        {label}
      </button>
    );
  };

/** Holds the effects on the selected card. */
export const ForCard = ({ copy, children }: { copy: Copy; children: ReactNode }) => (
  <div className="palette scrolls stack tight">
    <div className="row tight">
      <strong className="grow">
        <Mention copy={copy} />
      </strong>
      <button onClick={deselect}>Back</button>
    </div>
    {children}
  </div>
);

type Who = 'you' | 'opponent' | 'both';

const MOST_CARDS = 20;
const PLAYERS: [string, Who][] = [
  ['Me', 'you'],
  ['Them', 'opponent'],
  ['Both', 'both'],
];

export const ONLY_FACE_UP = 'A change by agreement can name only a face-up card.';

interface ForPlayerProps {
  /** Why nothing can be done to the card that is selected. */
  objection: string | undefined;
  children(player: Who, count: number): ReactNode;
}

/** Holds the effects on a player, which are on offer while no card is. */
export function ForPlayer({ objection, children }: ForPlayerProps) {
  const [player, setPlayer] = useState<Who>('you');
  const [count, setCount] = useState(1);
  return (
    <div className="palette scrolls stack tight">
      <output className={`small ${objection ? 'bad' : 'quiet'}`}>
        {objection ?? 'Press any card to move or change it, or choose here.'}
      </output>
      <div className="row tight">
        <fieldset className="segments grow" aria-label="Who">
          {PLAYERS.map(([label, each]) => (
            <button key={each} aria-pressed={each === player} onClick={() => setPlayer(each)}>
              {label}
            </button>
          ))}
        </fieldset>
        <Stepper label="How many" most={MOST_CARDS} value={count} onChange={setCount} />
      </div>
      <div className="deeds">{children(player, count)}</div>
    </div>
  );
}
