import { decide, startMatch } from '#shared/engine/match';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { Command } from '#shared/skirmish/commands';
import { skirmish } from '#shared/skirmish/game';
import type { BattleView } from '#shared/skirmish/prompts';
import { termsFor } from './menu';

const SET_UP: Command[] = [{ type: 'choose', option: 'seat-0' }, { type: 'auto-deploy' }, { type: 'auto-deploy' }];

const deployed = new Map<string, BattleView>();

function deploy(scenario: string): BattleView | Refusal {
  const terms = termsFor({ scenario });
  if (isRefusal(terms)) return terms;
  let { match } = startMatch(skirmish, terms, scenario);
  for (const command of SET_UP) {
    const seat = skirmish.prompt(match.state)?.seat ?? 0;
    const step = decide(skirmish, match, { seat, promptId: match.promptId, command });
    if (isRefusal(step)) return step;
    match = step.match;
  }
  return { ...skirmish.view(match.state, null), prompt: null };
}

/** A scenario with its armies on the table, to look at and measure. Nothing is stored. */
export function deployedScenario(name: string): BattleView | Refusal {
  const view = deployed.get(name) ?? deploy(name);
  if (!isRefusal(view)) deployed.set(name, view);
  return view;
}
