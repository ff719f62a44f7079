import { explainSituation } from '#shared/skirmish/attack/explain';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent } from '#shared/skirmish/events';
import { inches } from '#shared/skirmish/figures';
import { bodyOf } from '#shared/skirmish/units';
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
  if (event?.type === 'attack') {
    const { plan, from, to } = event;
    return rangeLine(
      battle,
      { id: plan.attacker, pose: from },
      { id: plan.target, pose: to },
      { colour },
      explainSituation(plan),
    );
  }
  if (event?.type !== 'moved') return {};
  const [ends, { radius }] = [[event.from, event.to], bodyOf(battle, { id: event.unit, pose: event.to })];
  return {
    strokes: [{ points: ends, colour }, ...ends.map((end) => ({ points: arc(end, radius), colour, dashed: true }))],
    tags: [{ at: between(event.from, event.to), text: `${inches(event.distance)}″`, colour }],
  };
}
