import { rankedBy } from '#shared/engine/collections';
import { listed } from '#shared/engine/words';
import type { BattleEvent } from '#shared/skirmish/events';
import { leastAnswer } from '#shared/skirmish/least-answer';
import { bringThemDown } from '#shared/skirmish/orders/bring-them-down';
import { legalOrders } from '#shared/skirmish/orders/command';
import type { BattlePrompt, BattleView } from '#shared/skirmish/prompts';
import { fieldedBy, nameOf, unitOf } from '#shared/skirmish/units';
import { type Guide, PUPIL, type Words } from '../lesson';
import { type Errand, fire } from './errands';
import { type Lesson, LESSONS, WELCOME, wordsForChoice } from './lessons';
import { progressIn } from './progress';

function orderFor(battle: BattleView, { givesOrder }: Lesson): Errand {
  const isGiven = fieldedBy(battle, PUPIL).some(({ turn }) => turn.orders.length > 0);
  const orders = givesOrder && !isGiven ? legalOrders(battle).filter(({ order }) => order === bringThemDown.id) : [];
  const command = orders.find(({ unit }) => unit && fire(battle, unitOf(battle, unit))) ?? orders[0];
  if (command) return { command };
  const because = isGiven ? 'That is enough Orders.' : 'A turn opens with Orders. Save your Command Points for now.';
  return { command: { type: 'end-orders' }, because };
}

function actionFor(battle: BattleView, { ways }: Lesson): Errand {
  const { active } = battle;
  const waiting = fieldedBy(battle, PUPIL).filter(({ turn }) => turn.actionsLeft > 0);
  const ifFinished = { ...battle, active: null };
  for (const way of ways) {
    for (const unit of rankedBy(waiting, ({ id }) => Number(id === active))) {
      const errand = way(ifFinished, unit);
      if (!errand) continue;
      if (active === null || active === unit.id) return errand;
      const because = `${nameOf(battle, { id: active })} must finish before another suit acts.`;
      return { command: { type: 'idle', unit: active }, because };
    }
  }
  return { command: { type: 'end-turn' }, ...(ways.length > 0 && { because: 'No suit can do that this turn.' }) };
}

function errandFor(battle: BattleView, prompt: BattlePrompt, lesson: Lesson): Errand {
  if (prompt.kind === 'orders') return orderFor(battle, lesson);
  return prompt.kind === 'act' && !prompt.granted ? actionFor(battle, lesson) : { command: leastAnswer(prompt) };
}

function farewell({ result }: BattleView, missed: string[]): Words {
  const covered = missed.length > 0 ? `That was all but ${listed(missed)}.` : 'Those are the core rules.';
  const here = result ? 'This battle is over.' : 'You can close the guide and fight this battle to its end.';
  return { title: 'Ready to sortie', text: `${covered} ${here} Next comes a full table against the computer.` };
}

/** While events are still being shown, the view is to have no prompt: nothing is asked or given away meanwhile. */
export const guideBattle: Guide<BattleView, BattleEvent, Errand> = (battle, log, { read, skipped }) => {
  const { met, due } = progressIn(battle, log, skipped);
  const lessons = LESSONS.map((lesson) => ({ title: lesson.title, isDone: met.some((it) => it.lesson === lesson) }));
  const prompt = battle.prompt?.seat === PUPIL ? battle.prompt : null;
  const about = ({ title, text }: Words) => ({ title, text, lessons });

  if (!read.includes(WELCOME.title)) return { ...about(WELCOME), toRead: WELCOME.title };
  if (prompt?.kind === 'choice')
    return { ...about(wordsForChoice(prompt.topic)), errand: { command: leastAnswer(prompt) } };

  const unread = met.find(({ lesson }) => lesson.debrief && !read.includes(lesson.title));
  if (unread) {
    const { title, debrief } = unread.lesson;
    const isSettled = prompt !== null || battle.result !== null;
    return isSettled && debrief
      ? { title, text: debrief(battle, unread.events), lessons, toRead: title }
      : about(unread.lesson);
  }
  if (battle.result || !due) {
    const missed = lessons.flatMap(({ title, isDone }) => (isDone ? [] : title));
    return { ...about(farewell(battle, missed)), isOver: true };
  }
  return { ...about(due), toSkip: due.title, ...(prompt && { errand: errandFor(battle, prompt, due) }) };
};
