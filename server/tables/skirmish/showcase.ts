import { decide, startMatch } from '#shared/engine/match';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import { skirmish } from '#shared/skirmish/game';
import { leastAnswer } from '#shared/skirmish/least-answer';
import type { BattleView } from '#shared/skirmish/prompts';
import { termsFor } from './table-terms';

const deployed = new Map<string, BattleView>();

function deploy(scenario: string): BattleView | Refusal {
  const terms = termsFor({ scenario });
  if (isRefusal(terms)) return terms;
  let { match } = startMatch(skirmish, terms, scenario);
  for (let prompt = skirmish.prompt(match.state); prompt && match.state.round === 0;) {
    const step = decide(skirmish, match, { seat: prompt.seat, promptId: match.promptId, command: leastAnswer(prompt) });
    if (isRefusal(step)) return step;
    match = step.match;
    prompt = skirmish.prompt(match.state);
  }
  return { ...skirmish.view(match.state, null), prompt: null };
}

/** A scenario with its armies on the table, to look at and measure. Nothing is stored. */
export function deployedScenario(name: string): BattleView | Refusal {
  const view = deployed.get(name) ?? deploy(name);
  if (!isRefusal(view)) deployed.set(name, view);
  return view;
}
