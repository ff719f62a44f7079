import { bestBy } from '#shared/engine/collections';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle, Unit } from '#shared/skirmish/battle';
import type { ActionCommand, Command } from '#shared/skirmish/commands';
import type { BattleView } from '#shared/skirmish/prompts';
import { planAction } from '#shared/skirmish/turn/actions';
import { hasDone } from '#shared/skirmish/turn/budget';
import { enemiesOf, gapBetween, sheetOf } from '#shared/skirmish/units';
import { gunsOn } from '#shared/skirmish/weapons';
import type { Random } from '../bot';
import { greedy } from './greedy/greedy';
import { passive, unitsToAct } from './passive';

const GENTLE_ROUNDS = 3;

function shotAtNearest(battle: Battle, unit: Unit): ActionCommand | undefined {
  const shots = enemiesOf(battle, unit).flatMap((enemy) =>
    gunsOn(sheetOf(battle, unit)).map(({ id: weapon }) => ({
      command: { type: 'shoot' as const, unit: unit.id, weapon, targets: [{ unit: enemy.id }] },
      gap: gapBetween(battle, unit, enemy),
    })),
  );
  const legal = shots.filter(({ command }) => !isRefusal(planAction(battle, command)));
  return bestBy(legal, ({ gap }) => -gap)?.command;
}

/** A learner's opponent. It gives up the first turn, and at first each unit stands still and fires once. */
export function sparring(view: BattleView, luck: Random): Command {
  const { prompt, round } = view;
  if (prompt?.kind === 'choice' && prompt.topic === 'first-turn' && prompt.options[1])
    return { type: 'choose', option: prompt.options[1].id };
  if (round > GENTLE_ROUNDS || prompt?.kind !== 'act' || prompt.granted) return greedy(view, luck);
  const [unit] = unitsToAct(view);
  return (unit && !hasDone(unit, 'activated') && shotAtNearest(view, unit)) || passive(view);
}
