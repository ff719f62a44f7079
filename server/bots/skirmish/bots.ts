import { cachedByIdentity } from '#shared/engine/collections';
import type { SkirmishTypes } from '#shared/skirmish/game';
import type { BattleView } from '#shared/skirmish/prompts';
import type { Terms } from '#shared/skirmish/terms';
import type { Bot, Random } from '../bot';
import { memo } from '#shared/engine/memo';
import { greedy } from './greedy/greedy';
import { novice } from './novice';
import { random } from './random/random';
import { sparring } from './sparring';
import { hintFor } from './tactical/hint';
import { tactical } from './tactical/tactical';

const recentTerms = memo<Terms>(32);
const knownTerms = cachedByIdentity((terms: Terms) => recentTerms(JSON.stringify(terms), () => terms));

/** A view reaches a thread as a fresh copy, but all that is cached about terrain hangs on the identity of the terms. */
const onKnownGround =
  <Answer>(think: (view: BattleView, luck: Random) => Answer) =>
  (view: BattleView, luck: Random): Answer =>
    think({ ...view, terms: knownTerms(view.terms) }, luck);

export const skirmishBots: ReadonlyMap<string, Bot<SkirmishTypes>> = new Map([
  ['random', onKnownGround(random)],
  ['novice', onKnownGround(novice)],
  ['greedy', onKnownGround(greedy)],
  ['sparring', onKnownGround(sparring)],
  ['tactical', onKnownGround(tactical)],
]);

export const skirmishHint = onKnownGround(hintFor);
