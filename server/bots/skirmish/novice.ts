import type { Command } from '#shared/skirmish/commands';
import type { BattleView } from '#shared/skirmish/prompts';
import type { Random } from '../bot';
import { bestAction } from './greedy/activation';
import { greedy } from './greedy/greedy';
import { retrieval } from './greedy/manoeuvres';
import { greedily, type Style } from './greedy/style';
import { between } from '../luck';
import { passive, unitsToAct } from './passive';

/** The least share of an attack's worth that it may see. */
const DIMMEST = 0.1;

const carelessly: Style = (battle, unit, luck) => ({
  ...greedily(battle, unit, luck),
  risks: () => 0,
  review: (course) => (course.gain > 0 ? { ...course, gain: course.gain * between(luck, DIMMEST, 1) } : course),
});

/** Comes on and fights, but heeds no return fire, misjudges its attacks and gives no Orders. */
export function novice(view: BattleView, luck: Random): Command {
  if (view.prompt?.kind === 'orders') return passive(view);
  const [unit] = view.prompt?.kind === 'act' && !view.grant ? unitsToAct(view) : [];
  return unit ? (retrieval(view) ?? bestAction(carelessly(view, unit, luck), unit)) : greedy(view, luck);
}
