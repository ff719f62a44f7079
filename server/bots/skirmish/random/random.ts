import { present } from '#shared/engine/present';
import { isRefusal } from '#shared/engine/refusal';
import type { Battle } from '#shared/skirmish/battle';
import type { Command } from '#shared/skirmish/commands';
import { leastAnswer } from '#shared/skirmish/least-answer';
import { legalOrders } from '#shared/skirmish/orders/command';
import type { BattleView } from '#shared/skirmish/prompts';
import { planAction } from '#shared/skirmish/turn/actions';
import { fieldedBy } from '#shared/skirmish/units';
import type { Random } from '../../bot';
import { oneOf, shuffled } from '../../luck';
import { leastActionOf, unitsToAct } from '../passive';
import { drift, place } from './placing';
import { WHIMS } from './whims';

/** The commands that skip a whole phase are kept rare, or little else would be tried. */
const CHANCE_TO = { endOrders: 0.6, endTurn: 0.02, decline: 0.2, actOutOfTurn: 0.05 };
const TRIES_OF_A_KIND = 4;

/**
 * Draws the kind first, so that a kind with few legal forms comes up as often as one with many.
 * Idling is one of the kinds, so no run of free actions goes on for long.
 */
function act(battle: Battle, luck: Random): Command {
  const ready = unitsToAct(battle);
  // A unit that cannot be activated may still have a free action.
  const unit = oneOf(luck, !battle.grant && luck() < CHANCE_TO.actOutOfTurn ? fieldedBy(battle, battle.seat) : ready);
  for (const whim of shuffled(luck, WHIMS)) {
    const commands = shuffled(luck, whim({ battle, unit, luck })).slice(0, TRIES_OF_A_KIND);
    const legal = commands.find((command) => !isRefusal(planAction(battle, command)));
    if (legal) return legal;
  }
  return battle.grant ? { type: 'pass' } : leastActionOf(battle, oneOf(luck, ready));
}

/** Plays any legal command of any kind. It is there to find the dead ends in the rules. */
export function random(view: BattleView, luck: Random): Command {
  const prompt = present(view.prompt, 'an open prompt');
  switch (prompt.kind) {
    case 'choice':
      return { type: 'choose', option: oneOf(luck, prompt.options).id };
    case 'deploy':
      return place(view, prompt, luck);
    case 'drift':
      return drift(view, prompt, luck);
    case 'orders': {
      const orders = legalOrders(view);
      return orders.length === 0 || luck() < CHANCE_TO.endOrders ? { type: 'end-orders' } : oneOf(luck, orders);
    }
    case 'act':
      return luck() < (prompt.granted ? CHANCE_TO.decline : CHANCE_TO.endTurn) ? leastAnswer(prompt) : act(view, luck);
  }
}
