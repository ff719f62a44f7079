import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { decide, startMatch } from '#shared/engine/match';
import { isRefusal } from '#shared/engine/refusal';
import { shuffler } from '#shared/engine/shuffle';
import * as war from '#shared/gundam-war/board';
import * as duel from '#shared/ms-war/board';
import { oneOf, seededRandom } from '../../../server/bots/luck';
import { hostedGame } from '../../../server/games';
import { accepted } from '../../support/battle';
import { anyDuelTerms, anyEffect } from '../../support/random-cards';
import { anyWarEffect, anyWarTerms } from '../../support/random-war-cards';

const laidIn = (side) => Object.values(side.zones).flat();
const listOf = (numbers) => numbers.toSorted().join();

describe.each([
  { id: 'ms-war', count: 5, anyTerms: anyDuelTerms, anyDeed: anyEffect, isKnownTo: duel.isKnownTo },
  { id: 'gundam-war', count: 2, anyTerms: anyWarTerms, anyDeed: anyWarEffect, isKnownTo: war.isKnownTo },
])('a random game of $id, of random cards', ({ id, count, anyTerms, anyDeed, isKnownTo }) => {
  const { game, bots } = hostedGame(id);
  const deeds = fc.sample(anyDeed, { seed: 3, numRuns: 200 });

  /** Each decision of a game in which manual cards do random things. */
  function* decisionsOf(terms, seed) {
    const luck = seededRandom(seed);
    let { match } = startMatch(game, terms, seed);
    for (let prompt = game.prompt(match.state); prompt; prompt = game.prompt(match.state)) {
      const answer = (command) => ({ seat: prompt.seat, promptId: match.promptId, command });
      const wish = answer({
        type: 'by-hand',
        effect: oneOf(luck, deeds),
        target: oneOf(luck, match.state.sides.flatMap(laidIn)).id,
      });
      const isWished = prompt.kind === 'manual' && luck() < 0.7 && !isRefusal(decide(game, match, wish));
      const decision = isWished ? wish : answer(bots.get('random')(game.view(match.state, prompt.seat), luck));
      const step = accepted(decide(game, match, decision));
      yield { before: match, decision, step };
      match = step.match;
    }
  }

  /** The same match, but the cards that this seat cannot see have swapped faces, and the other deck has another list. */
  function withOtherSecrets(match, seat) {
    const sides = match.state.sides.map((side) => ({ ...side, zones: structuredClone(side.zones) }));
    const mix = shuffler('twin', match.promptId);
    sides.forEach((side, owner) => {
      const hidden = Object.entries(side.zones).flatMap(([zone, cards]) =>
        cards.filter((laid) => !isKnownTo(seat, zone, laid)),
      );
      mix(hidden.map(({ card }) => card)).forEach((card, place) => (hidden[place].card = card));
      if (owner !== seat) side.cards = { Extra: {}, ...Object.fromEntries(mix(Object.entries(side.cards))) };
    });
    return { ...match, state: { ...match.state, sides } };
  }

  const bytesFor = (seat, { match, events = [] }) => JSON.stringify([game.view(match.state, seat), events]);

  let games;
  beforeAll(() => {
    games = fc
      .sample(anyTerms, { seed: 11, numRuns: count })
      .map((terms, n) => ({ terms, decisions: [...decisionsOf(terms, `game ${n}`)] }));
  });

  it('never makes or loses a card, nor gives two the same id', () => {
    for (const { terms, decisions } of games) {
      const lists = terms.decks.map(({ lines }) => listOf(lines.flatMap(({ card }) => [card.number, card.number])));
      for (const { step } of decisions) {
        const cards = step.match.state.sides.flatMap(laidIn);
        expect(
          [0, 1].map((owner) => listOf(cards.filter(({ seat }) => seat === owner).map(({ card }) => card))),
        ).toEqual(lists);
        expect(new Set(cards.map((laid) => laid.id)).size).toBe(100);
      }
    }
  });

  it('sends a seat the same bytes when a secret that it cannot know is changed', () => {
    let followed = 0;
    for (const { before, decision, step } of games.flatMap(({ decisions }) => decisions)) {
      const seat = [0, 1, null][before.promptId % 3];
      // A search shows its player their own deck.
      if (game.prompt(before.state).kind === 'search' && seat === decision.seat) continue;
      const twin = withOtherSecrets(before, seat);
      expect(bytesFor(seat, { match: twin })).toBe(bytesFor(seat, { match: before }));

      const other = decide(game, twin, decision);
      const tells = ({ match }) => match.past.checkpoints.at(-1).reveals;
      if (isRefusal(other) || tells(step) || tells(other)) continue;
      expect(bytesFor(seat, other)).toBe(bytesFor(seat, step));
      followed++;
    }
    expect(followed).toBeGreaterThan(count * 20);
  });

  it('names no card in its log that has not been face up or revealed', () => {
    for (const { step } of games.flatMap(({ decisions }) => decisions)) {
      const named = [...JSON.stringify(step.events).matchAll(/N(?:ame )?(\d)-(\d+)/g)];
      const { sides } = game.view(step.match.state, null);
      expect(named.filter(([, seat, index]) => !sides[seat].cards[`N${seat}-${index}`])).toEqual([]);
    }
  });
});
