import type { Battle } from '#shared/skirmish/battle';
import { explainSituation } from '#shared/skirmish/attack/explain';
import type { BattleEvent } from '#shared/skirmish/events';
import { inches } from '#shared/skirmish/figures';
import { baseRadius } from '#shared/skirmish/scale';
import { pendingAttack } from '../../battle/attacks-in-log';
import { useFocus } from '../../battle/focus';
import { useStage } from '../../battle/stage';
import { INK } from '../palette';
import { arc, between, type Drawing } from './drawing';
import { rangeLine } from './sight';

/** The event of the log that is being looked at again. */
export function useRecalled(): BattleEvent | undefined {
  const place = useFocus(({ recalled }) => recalled);
  return useStage(({ log }) => (place === null ? undefined : log[place]));
}

export const usePendingAttack = (): BattleEvent | undefined =>
  useStage(({ log, shown }) => log[pendingAttack(log, shown) ?? -1]);

export function useRecalledAttack() {
  const event = useRecalled();
  return event?.type === 'attack' ? event : undefined;
}

export function recalledDrawing(battle: Battle, event: BattleEvent | undefined): Drawing {
  const colour = INK.plain;
  if (event?.type === 'attack')
    return rangeLine(battle, event.from, event.to, { colour }, explainSituation(event.plan));
  if (event?.type !== 'moved') return {};
  const ends = [event.from, event.to];
  return {
    strokes: [
      { points: ends, colour },
      ...ends.map((end) => ({ points: arc(end, baseRadius(battle.terms)), colour, dashed: true })),
    ],
    tags: [{ at: between(event.from, event.to), text: `${inches(event.distance)}″`, colour }],
  };
}
