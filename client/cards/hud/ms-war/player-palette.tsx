import { useState } from 'react';
import type { Card, Effect } from '#shared/formats/ms-war-card';
import { TYPE_NAMES } from '#shared/ms-war/names';
import { Pick } from '../../../ui/fields';
import { type EffectButton, ForPlayer } from '../palette';

type Counted = Extract<Effect, { count: number }>;

const MOST_EXPERIENCE = 6;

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
export function PlayerPalette({ button, objection }: { button: EffectButton<Effect>; objection?: string }) {
  const [type, setType] = useState<Card['type'] | null>(null);
  return (
    <ForPlayer objection={objection}>
      {(player, count) => {
        const points = Math.min(count, MOST_EXPERIENCE);
        return (
          <>
            {COUNTED.map(([label, deed]) => button(label, { do: deed, player, count }))}
            {button(`+${points} War Experience`, { do: 'experience', player, amount: points })}
            {button(`−${points} War Experience`, { do: 'experience', player, amount: -points })}
            {button('Reveal hand', { do: 'reveal-hand', player })}
            {button('Shuffle', { do: 'shuffle', player })}
            <Pick label="Search for" options={SOUGHT} value={type} onChange={setType} />
            {button('Search my Supply', { do: 'search', for: type ? { type } : {} })}
          </>
        );
      }}
    </ForPlayer>
  );
}
