import { useState } from 'react';
import type { Card, Effect } from '#shared/formats/ms-war-card';
import { TYPE_NAMES } from '#shared/ms-war/names';
import { Pick } from '../../../ui/fields';
import { Stepper } from '../stepper';
import { type Doer, EffectButton } from './effect-button';

type Counted = Extract<Effect, { count: number }>;

const MOST_CARDS = 20;
const MOST_EXPERIENCE = 6;

const PLAYERS: [string, Counted['player']][] = [
  ['Me', 'you'],
  ['Them', 'opponent'],
  ['Both', 'both'],
];

const COUNTED: [string, Counted['do']][] = [
  ['Draw', 'draw'],
  ['Discard', 'discard'],
  ['Discard at random', 'discard-at-random'],
  ['Lose Supply', 'lose-supply'],
  ['Recycle', 'recycle'],
  ['Reveal Supply', 'reveal-supply'],
  ['Add Material', 'add-material'],
  ['Expend Material', 'expend-material'],
  ['Ready Material', 'ready-material'],
];

const SOUGHT: [string, Card['type'] | null][] = [
  ['Any card', null],
  ...Object.entries(TYPE_NAMES).map(([type, name]): [string, Card['type']] => [name, type as Card['type']]),
];

/** What can be done by hand to a player. */
export function PlayerPalette({ carryOut }: { carryOut: Doer }) {
  const [player, setPlayer] = useState<Counted['player']>('you');
  const [count, setCount] = useState(1);
  const [type, setType] = useState<Card['type'] | null>(null);
  const points = Math.min(count, MOST_EXPERIENCE);
  const button = (label: string, effect: Effect) => <EffectButton key={label} {...{ label, effect, carryOut }} />;
  return (
    <>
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
      <div className="deeds">
        {COUNTED.map(([label, deed]) => button(label, { do: deed, player, count }))}
        {button(`+${points} War Experience`, { do: 'experience', player, amount: points })}
        {button(`−${points} War Experience`, { do: 'experience', player, amount: -points })}
        {button('Reveal hand', { do: 'reveal-hand', player })}
        {button('Shuffle', { do: 'shuffle', player })}
        <Pick label="Search for" options={SOUGHT} value={type} onChange={setType} />
        {button('Search my Supply', { do: 'search', for: type ? { type } : {} })}
      </div>
    </>
  );
}
