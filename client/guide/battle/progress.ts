import { voidedIn } from '#shared/engine/events';
import type { BattleEvent } from '#shared/skirmish/events';
import type { BattleView } from '#shared/skirmish/prompts';
import { freshBattle } from '#shared/skirmish/setup/muster';
import { showEvent } from '../../battle/show-event';
import { PUPIL } from '../lesson';
import { type Lesson, LESSONS, type Moment } from './lessons';

export interface Progress {
  /** In the order in which they were met, each with the log from that event on. */
  met: { lesson: Lesson; events: BattleEvent[] }[];
  /** The lesson in hand, unless none is left. */
  due: Lesson | undefined;
}

/** Reads the log from the start, less what was taken back. So no reload or take-back can put the guide out of step. */
export function progressIn(now: BattleView, log: BattleEvent[], skipped: string[]): Progress {
  const voided = voidedIn(log);
  const events = log.filter((_, place) => !voided.has(place));
  const met: Progress['met'] = [];
  let left = LESSONS.filter(({ title }) => !skipped.includes(title));
  let battle: BattleView = { ...freshBattle(now.terms), prompt: null };
  let isUnderOrders = false;
  const dueIn = (state: BattleView) => left.find((lesson) => !lesson.isImpossible?.(state));

  for (const [place, event] of events.entries()) {
    battle = showEvent(battle, event);
    const moment: Moment = { event, battle, isUnderOrders };
    const due = dueIn(battle);
    const meets = left.filter((lesson) => (lesson.befalls || lesson === due) && lesson.isMetBy(moment));
    met.push(...meets.map((lesson) => ({ lesson, events: events.slice(place) })));
    left = left.filter((lesson) => !meets.includes(lesson));
    if (event.type === 'order' || event.type === 'turn') isUnderOrders = event.type === 'order' && event.seat === PUPIL;
  }
  return { met, due: dueIn(now) };
}
