import { present } from '#shared/engine/present';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { legalOrders } from '#shared/skirmish/orders/command';
import { planPlacement } from '#shared/skirmish/placing/plan';
import type { BattleView, DeployPrompt } from '#shared/skirmish/prompts';
import { planAction } from '#shared/skirmish/turn/actions';
import { sheetOf } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { between, oneOf, shuffled } from '../../luck';
import { unitsToAct } from '../passive';
import { WHIMS } from './whims';

/** The commands that skip a whole phase are kept rare, or little else would be tried. */
const CHANCE_TO = { autoDeploy: 0.05, endOrders: 0.6, endTurn: 0.02 };
const SPOTS_TRIED = 20;
const TRIES_OF_A_KIND = 4;

function deploy(battle: Battle, prompt: DeployPrompt, luck: Random): Command {
  const { from, to } = prompt.zone;
  const unit = oneOf(luck, prompt.units);
  const carried = sheetOf(battle, { id: unit }).weapons.filter(({ mount }) => mount === 'carried');
  const inHand = oneOf(luck, [{}, ...carried.map(({ id }) => ({ weapon: id }))]);
  for (let tried = 0; tried < SPOTS_TRIED; tried++) {
    const at = { x: between(luck, from.x, to.x), z: between(luck, from.z, to.z) };
    const command = { type: 'deploy' as const, unit, at, facing: prompt.facing + between(luck, -90, 90), ...inHand };
    if (!isRefusal(planPlacement(battle, prompt, command))) return command;
  }
  return { type: 'auto-deploy' };
}

/** Draws the kind first, so that a kind with few legal forms comes up as often as one with many. */
function act(battle: Battle, luck: Random): Command {
  const unit = oneOf(luck, unitsToAct(battle));
  for (const whim of shuffled(luck, WHIMS)) {
    const commands = shuffled(luck, whim({ battle, unit, luck })).slice(0, TRIES_OF_A_KIND);
    const legal = commands.find((command) => !isRefusal(planAction(battle, command)));
    if (legal) return legal;
  }
  return { type: 'idle', unit: unit.id };
}

/** Plays any legal command of any kind. It is there to find the dead ends in the rules. */
export function random(view: BattleView, luck: Random): Command {
  const prompt = present(view.prompt, 'an open prompt');
  switch (prompt.kind) {
    case 'choice':
      return { type: 'choose', option: oneOf(luck, prompt.options).id };
    case 'deploy':
      return luck() < CHANCE_TO.autoDeploy ? { type: 'auto-deploy' } : deploy(view, prompt, luck);
    case 'drift':
      return { type: 'auto-drift' };
    case 'orders': {
      const orders = legalOrders(view);
      return orders.length === 0 || luck() < CHANCE_TO.endOrders ? { type: 'end-orders' } : oneOf(luck, orders);
    }
    case 'act':
      return luck() < CHANCE_TO.endTurn ? { type: 'end-turn' } : act(view, luck);
  }
}
