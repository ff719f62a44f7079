import { decide, startMatch } from '#shared/engine/match';
import { isRefusal, type Refusal } from '#shared/engine/refusal';
import type { Command } from '#shared/skirmish/commands';
import { skirmish } from '#shared/skirmish/game';
import type { BattlePrompt, BattleView } from '#shared/skirmish/prompts';
import { termsFor } from './table-terms';

/** The first option of every choice, and every army deployed automatically. */
const answerTo = (prompt: BattlePrompt): Command =>
  prompt.kind === 'choice' ? { type: 'choose', option: prompt.options[0]?.id ?? '' } : { type: 'auto-deploy' };

const deployed = new Map<string, BattleView>();

function deploy(scenario: string): BattleView | Refusal {
  const terms = termsFor({ scenario });
  if (isRefusal(terms)) return terms;
  let { match } = startMatch(skirmish, terms, scenario);
  for (let prompt = skirmish.prompt(match.state); prompt && match.state.round === 0;) {
    const step = decide(skirmish, match, { seat: prompt.seat, promptId: match.promptId, command: answerTo(prompt) });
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
