import { bestBy } from '#shared/engine/collections';
import { present } from '#shared/engine/present';
import type { ChoicePrompt } from '#shared/engine/procedure';
import type { Battle } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import type { BattlePrompt, BattleView } from '#shared/skirmish/prompts';
import { isRiding } from '#shared/skirmish/space/space-rules';
import { fieldedBy, gapBetween } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { passive, unitsToAct } from '../passive';
import { bestAction, bestGranted } from './activation';
import { bestDeployment } from './deployment';
import { retrieval, wantsTow } from './manoeuvres';
import { mindOf } from './mind';
import { bestOrder } from './orders';
import { nearestEnemies } from './outlook';
import { bestDrift } from './piloting';
import { bestPlacement } from './placing';
import { greedily } from './style';

/** The foremost unit goes first, which clears the way for those behind it. */
function nextAction(battle: Battle, luck: Random): Command | undefined {
  const unit = bestBy(unitsToAct(battle), (waiting) => {
    const [enemy] = nearestEnemies(battle, waiting, 1);
    return enemy ? -gapBetween(battle, waiting, enemy) : 0;
  });
  return unit && bestAction(greedily(battle, unit, luck), unit);
}

/** The referee lists the advised option first. Only a tow needs more thought than that. */
function bestOption(battle: Battle, { seat, options }: ChoicePrompt, luck: Random): Command | undefined {
  const letGo = options.find(({ id }) => id === 'let-go');
  const hasArrived = () =>
    fieldedBy(battle, seat).some((unit) => isRiding(unit) && !wantsTow(mindOf(battle, unit, luck), unit));
  return letGo && hasArrived() ? { type: 'choose', option: letGo.id } : undefined;
}

function bestAnswer(battle: Battle, prompt: BattlePrompt, luck: Random): Command | undefined {
  switch (prompt.kind) {
    case 'choice':
      return bestOption(battle, prompt, luck);
    case 'deploy':
      return (prompt.purpose === 'deploy' || prompt.purpose === 'return' ? bestDeployment : bestPlacement)(
        battle,
        prompt,
        luck,
      );
    case 'drift':
      return bestDrift(battle, prompt, luck);
    case 'orders':
      return bestOrder(battle);
    case 'act':
      return battle.grant
        ? bestGranted(battle, battle.grant, greedily, luck)
        : (retrieval(battle) ?? nextAction(battle, luck));
  }
}

/** Does what gains most, one unit at a time. Where it sees nothing to gain, it does the least that it can. */
export const greedy = (view: BattleView, luck: Random): Command =>
  bestAnswer(view, present(view.prompt, 'an open prompt'), luck) ?? passive(view);
