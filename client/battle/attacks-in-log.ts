import type { BattleEvent, RollEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';

/** Where the attack was declared that the event at this place is part of, if it is part of one. */
export function attackAround(log: BattleEvent[], place: number): number | null {
  const event = log[place];
  const isPart = event?.type === 'attack' || event?.type === 'shield' || (event?.type === 'roll' && event.inAttack);
  const declared = isPart ? log.findLastIndex(({ type }, index) => index <= place && type === 'attack') : -1;
  return declared < 0 ? null : declared;
}

/** Where the attack was declared that now waits for someone's choice. */
export const pendingAttack = (log: BattleEvent[], view: BattleView | null): number | null =>
  view?.prompt?.kind === 'choice' ? attackAround(log, log.length - 1) : null;

export function rollsOfAttack(log: BattleEvent[], declared: number): RollEvent[] {
  const next = log.findIndex(({ type }, index) => index > declared && type === 'attack');
  return log
    .slice(declared, next < 0 ? undefined : next)
    .filter((event) => event.type === 'roll')
    .filter(({ inAttack }) => inAttack);
}
