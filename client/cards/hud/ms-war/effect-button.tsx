import type { Effect } from '#shared/formats/ms-war-card';
import { effectInWords } from '#shared/ms-war/text/phrases';
import { ONE_CLICK } from '../../../ui/one-click';

export type Doer = (effect: Effect) => void;

export function EffectButton({ label, effect, carryOut }: { label: string; effect: Effect; carryOut: Doer }) {
  return (
    <button
      title={effectInWords(effect, { self: '', target: 'this card' })}
      onClick={() => carryOut(effect)}
      {...ONE_CLICK}
    >
      {label}
    </button>
  );
}
