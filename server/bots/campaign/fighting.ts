import { clashOf } from '#shared/campaign/battles/forces';
import { reportOf } from '#shared/campaign/battles/report';
import { battleTerms } from '#shared/campaign/battles/table';
import type { Command } from '#shared/campaign/commands';
import type { War } from '#shared/campaign/war';
import { hashOfSeed } from '#shared/engine/dice';
import { present } from '#shared/engine/present';
import type { Battle } from '#shared/skirmish/battle';
import type { Catalogue } from '#shared/skirmish/catalogue';
import type { BattleEvent } from '#shared/skirmish/events';
import { skirmish } from '#shared/skirmish/game';
import { countStep, type Effort, MOST_DECISIONS, playBotGame } from '../bot-game';
import { skirmishBots } from '../skirmish/bots';
import { passive } from '../skirmish/passive';

const CUT_OFF = { winners: [], reason: 'It was cut off.', stalemate: true };

/** Fights the awaited battle with no server. Each side has the Skirmish bot that `names` gives for its seat of the campaign. */
export function fightOut(war: War, kit: Catalogue['terrain'], names: string[], seed: string, effort: Effort): Command {
  const bots = clashOf(war).forces.map(({ seat }) => present(skirmishBots.get(names[seat] ?? ''), 'a bot'));
  const battle = {
    game: skirmish,
    setup: battleTerms(war, kit, seed),
    bots,
    fallback: passive,
    seed: hashOfSeed(seed),
  };
  const events: BattleEvent[] = [];
  let [first, last]: (Battle | undefined)[] = [];
  for (const step of playBotGame(battle)) {
    countStep(effort, step);
    events.push(...(step.events as BattleEvent[]));
    first ??= step.match.state;
    last = step.match.state;
    if (step.match.promptId >= MOST_DECISIONS) break;
  }
  const fought = { first: present(first, 'a set-up'), events, last: present(last, 'an end') };
  return { type: 'report', report: reportOf(war, fought, fought.last.result ? null : CUT_OFF) };
}
