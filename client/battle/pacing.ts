import { isShot } from '#shared/skirmish/attack/attack';
import type { Battle } from '#shared/skirmish/battle';
import type { BattleEvent, MovedEvent } from '#shared/skirmish/events';

function travelTime({ gait, distance }: MovedEvent): number {
  if (gait === 'bomb-run') return 1600;
  if (gait === 'altitude') return 700;
  // A whole force may Drift, one after another, in every Upkeep.
  if (gait === 'drift' || gait === 'carried') return Math.min(500, 200 + distance * 20);
  return Math.min(900, 250 + distance * 50);
}

/** How long an event is acted out for, at the usual speed. */
export function millisecondsFor({ round }: Battle, event: BattleEvent): number {
  switch (event.type) {
    case 'moved':
      return travelTime(event);
    case 'roll':
      return event.faces.length > 0 ? 800 : 0;
    case 'attack':
      return isShot(event.plan.situation) && event.plan.situation.volley ? 1100 : 600;
    case 'removed':
      return event.exploded ? 1300 : 800;
    case 'terrain':
      return event.integrity > 0 ? 500 : 1400;
    case 'placed':
      return event.arrival === 'deploy' ? 0 : 650;
    case 'stowed':
      return round > 0 && event.carrier ? 550 : 0;
    case 'turret':
    case 'integrity':
    case 'wound':
    case 'morale':
    case 'turn':
    case 'order':
      return 450;
    default:
      return 0;
  }
}

/** A roll's result, and where something on its way ends up, are shown only when it comes to rest. */
export const endsInSuspense = (event: BattleEvent): boolean =>
  ['moved', 'roll', 'turret', 'stowed'].includes(event.type) || (event.type === 'placed' && event.arrival !== 'ambush');
