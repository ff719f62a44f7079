import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { branchMatch, decide, openViewOf, startMatch, viewOf, waitingOn } from '#shared/engine/match';
import { makeMotion } from '#shared/engine/motions';
import { isRefusal } from '#shared/engine/refusal';
import { GAME_IDS } from '#shared/protocol/games';
import { seededRandom } from '../../server/bots/luck';
import { catalogue } from '../../server/content';
import { hostedGame } from '../../server/games';
import { hostOf } from '../../server/tables/hosts';
import { kindOf } from '../saves/prompt-kind';
import { fuzz } from './cases';
import { anyOf } from './chance';
import { INVENTORS, likelyCommand } from './games';
import { vocabularyOf } from './invent';
import { BEYOND_JSON, mutated, shown } from './mutate';

const STEPS = 60;
const SCENARIOS = [...catalogue.scenarios.keys()];

describe.each(GAME_IDS)('the rules of %s', (id) => {
  const { game, fallback, contestOf } = hostedGame(id);
  const setups = new Map();
  const viewToAct = (match) => viewOf(game, match, Math.max(0, waitingOn(game, match)));
  const answer = (match, command) =>
    decide(game, match, { seat: waitingOn(game, match), promptId: match.promptId, command });

  async function started(random, n) {
    const scenario = id === 'skirmish' ? ['supply-depot', ...SCENARIOS][n % (SCENARIOS.length + 1)] : undefined;
    if (!setups.has(scenario)) setups.set(scenario, (await contestOf({ scenario })).setup);
    return startMatch(game, setups.get(scenario), String(random())).match;
  }

  /** It throws if the game has come to a question with no answer. */
  function playedOn(match, random) {
    if (waitingOn(game, match) === null) return match;
    const view = viewToAct(match);
    const tried = answer(match, likelyCommand(id, view, random));
    const step = isRefusal(tried) ? answer(match, fallback(view, random)) : tried;
    if (isRefusal(step)) throw new Error(`Play is stuck at ${kindOf(view.prompt)}: ${step.refused}`);
    return step.match;
  }

  it('refuse or take any command or amendment at any prompt, and play goes on', async () => {
    const [prompts, taken] = [new Set(), new Set()];
    await fuzz(`${id} commands`, 1, async (random, noting, n) => {
      let match = await started(random, n);
      let vocabulary;
      for (let step = 0; step < STEPS && waitingOn(game, match) !== null; step++) {
        const [view, { promptId }] = [viewToAct(match), match];
        if (step % 10 === 0) vocabulary = vocabularyOf(view);
        const [command, amendment] = Object.values(INVENTORS[id]).map((invent) => invent(random, vocabulary));
        const tries = [
          ['command', command],
          ['command', mutated(random, likelyCommand(id, view, random), BEYOND_JSON).value],
          ['amendment', random() < 0.8 ? amendment : mutated(random, amendment, BEYOND_JSON).value],
        ];
        const voices = view.sides.map(() => 'mine');
        const outcomes = tries.flatMap(([kind, value]) => {
          noting(`At ${kindOf(view.prompt)}, the ${kind} ${shown(value)}`);
          const motion = { type: 'amend', amendment: value };
          const made =
            kind === 'command' ? answer(match, value) : makeMotion(game, match, { seat: 0, voices, promptId, motion });
          if (isRefusal(made)) return [];
          taken.add(kind);
          return openViewOf(game, made.match).result ? [] : made.match;
        });
        prompts.add(kindOf(view.prompt));
        match = playedOn(anyOf(random, [match, ...outcomes]), random);
      }
    });
    expect([prompts.size > 3, taken.size]).toEqual([true, 2]);
  });

  if (id === 'campaign') return;

  it('refuse an edited position, or can be played on from it', async () => {
    const [host, luck] = [hostOf({ game: id }), seededRandom('positions')];
    const [positions, verdicts] = [[], new Set()];
    let match;
    await fuzz(`${id} positions`, 16, async (random, noting, n) => {
      if (n % 300 === 0) [match, positions.length] = [await started(luck, n / 300), 0];
      while (positions.length < 1 + (n % 300) / 30 && waitingOn(game, match) !== null) {
        match = range(8).reduce((before) => playedOn(before, luck), match);
        const view = JSON.parse(JSON.stringify(openViewOf(game, match)));
        if (!isRefusal(host.fixtureAt(view))) positions.push(view);
      }
      if (positions.length === 0) return;
      const { value, changes } = mutated(random, positions.at(-1));
      noting(changes);
      const fixture = host.fixtureAt(JSON.parse(JSON.stringify(value)));
      verdicts.add(isRefusal(fixture));
      if (isRefusal(fixture)) return;
      const branch = branchMatch(game, fixture.state, 'position').match;
      openViewOf(
        game,
        range(6).reduce((before) => playedOn(before, random), branch),
      );
    });
    expect(verdicts.size).toBe(2);
  });

  it('look no further than the first fault in a position’s list, or in each entry of a record', async () => {
    const view = openViewOf(game, await started(seededRandom('faults'), 0));
    const junk = range(30).map(() => ({}));
    const many = Object.fromEntries(junk.map((each, n) => [`a${n}`, each]));
    const spoilt =
      id === 'skirmish'
        ? [{ coverCalls: junk }, { terms: { ...view.terms, sheets: many } }]
        : [{ standings: junk }, { sides: view.sides.map((side) => ({ ...side, cards: many })) }];

    const refusals = spoilt.map((part) => hostOf({ game: id }).fixtureAt({ ...view, ...part }).refused);

    expect(refusals).toEqual([expect.stringMatching(/\[0\][^;]*$/), expect.stringMatching(/and 27 more.$/)]);
  });
});
