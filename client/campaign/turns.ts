import type { CampaignEvent, News } from '#shared/campaign/play';
import { cachedByIdentity } from '#shared/engine/collections';
import { voidedIn } from '#shared/engine/events';
import type { Seat } from '#shared/engine/game';

interface Turn {
  seat: Seat;
  events: CampaignEvent[];
}

/** The log by turns, without the set-up and whatever was taken back. */
const turnsIn = cachedByIdentity((log: CampaignEvent[]): Turn[] => {
  const [voided, turns] = [voidedIn(log), [] as Turn[]];
  for (const event of log.filter((_, place) => !voided.has(place))) {
    if (event.type === 'turn') turns.push({ seat: event.seat, events: [] });
    else turns.at(-1)?.events.push(event);
  }
  return turns;
});

export const thisTurn = (log: CampaignEvent[]): CampaignEvent[] => turnsIn(log).at(-1)?.events ?? [];

/** The news of each side's latest turn, which is what a player who comes back has missed. */
export function latestNews(log: CampaignEvent[]): News[] {
  const turns = turnsIn(log);
  const before = turns.slice(0, -1).findLastIndex(({ seat }) => seat === turns.at(-1)?.seat);
  return turns.slice(before + 1).flatMap(({ events }) => events.filter((event) => 'text' in event));
}

/** Exhaustion opens a turn, with two dice for each pilot. An Event's roll, of one die, comes after it. */
export function exhaustionIn(turn: CampaignEvent[]): { rolls: number; losses: string[] } {
  const belongs = (event: CampaignEvent) =>
    event.type === 'roll' ? event.faces.length === 2 : event.type === 'loss' || event.type === 'pilot';
  const end = turn.findIndex((event) => !belongs(event));
  const step = end < 0 ? turn : turn.slice(0, end);
  return {
    rolls: step.filter(({ type }) => type === 'roll').length,
    losses: step.flatMap((event) => (event.type === 'loss' ? event.text : [])),
  };
}
