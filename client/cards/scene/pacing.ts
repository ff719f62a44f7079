import type { CardEvent } from '#shared/cards/events';

/** How long an event is acted out for, at the usual speed. */
export function millisecondsFor(event: CardEvent): number {
  switch (event.type) {
    case 'moved':
      return 380 + Math.min(event.cards.length, 6) * 40;
    case 'shuffled':
      return event.text ? 550 : 0;
    case 'revealed':
      return event.cards.length > 0 ? 1100 + Math.min(event.cards.length, 6) * 250 : 0;
    case 'defend':
      return event.cards.length > 0 ? 350 : 0;
    case 'clash':
    case 'damage':
    case 'played':
      return 600;
    case 'turn':
    case 'attack':
    case 'resolved':
    case 'score':
    case 'changed':
      return 350;
    default:
      return 0;
  }
}
