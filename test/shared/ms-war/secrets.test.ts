import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decide, startMatch } from '#shared/engine/match';
import { isRefusal } from '#shared/engine/refusal';
import { shuffler } from '#shared/engine/shuffle';
import { isKnownTo, ZONES } from '#shared/ms-war/board';
import { msWar } from '#shared/ms-war/game';
import { oneOf, seededRandom } from '../../../server/bots/luck';
import { random } from '../../../server/bots/ms-war/random';
import { accepted } from '../../support/battle';
import { duel, event, FILLER, ms } from '../../support/card-table';
import { TestMatch } from '../../support/match';
import { anyDuelTerms, anyEffect } from '../../support/random-cards';

const GAMES = 5;
const DEEDS = fc.sample(anyEffect, { seed: 3, numRuns: 200 });
const laidIn = (side) => ZONES.flatMap((zone) => side.zones[zone]);

/** Each decision of a random game, in which manual cards do random things. */
function* decisionsOf(terms, seed) {
  const luck = seededRandom(seed);
  let { match } = startMatch(msWar, terms, seed);
  for (let prompt = msWar.prompt(match.state); prompt; prompt = msWar.prompt(match.state)) {
    const answer = (command) => ({ seat: prompt.seat, promptId: match.promptId, command });
    const wish = answer({
      type: 'by-hand',
      effect: oneOf(luck, DEEDS),
      target: oneOf(luck, match.state.sides.flatMap(laidIn)).id,
    });
    const isWished = prompt.kind === 'manual' && luck() < 0.7 && !isRefusal(decide(msWar, match, wish));
    const decision = isWished ? wish : answer(random(msWar.view(match.state, prompt.seat), luck));
    const step = accepted(decide(msWar, match, decision));
    yield { before: match, decision, step };
    match = step.match;
  }
}

/** The same match, but the cards that this seat cannot see have swapped faces, and the other deck has another list. */
function withOtherSecrets(match, seat) {
  const sides = match.state.sides.map((side) => ({ ...side, zones: structuredClone(side.zones) }));
  const state = { ...match.state, sides };
  const mix = shuffler('twin', match.promptId);
  state.sides.forEach((side, owner) => {
    const hidden = ZONES.flatMap((zone) => side.zones[zone].filter((laid) => !isKnownTo(seat, zone, laid)));
    mix(hidden.map(({ card }) => card)).forEach((card, place) => (hidden[place].card = card));
    if (owner !== seat) side.cards = { Extra: {}, ...Object.fromEntries(mix(Object.entries(side.cards))) };
  });
  return { ...match, state };
}

const games = fc
  .sample(anyDuelTerms, { seed: 11, numRuns: GAMES })
  .map((terms, n) => ({ terms, decisions: [...decisionsOf(terms, `game ${n}`)] }));
const bytesFor = (seat, { match, events = [] }) => JSON.stringify([msWar.view(match.state, seat), events]);

describe('a random game of random cards', () => {
  it('never makes or loses a card, nor gives two the same id', () => {
    games.forEach(({ terms, decisions }) => {
      const lists = terms.decks.map(({ lines }) =>
        lines
          .flatMap(({ card }) => [card.number, card.number])
          .toSorted()
          .join(),
      );
      for (const { step } of decisions) {
        const piles = step.match.state.sides.map(laidIn);
        expect(
          piles.map((pile) =>
            pile
              .map(({ card }) => card)
              .toSorted()
              .join(),
          ),
        ).toEqual(lists);
        expect(new Set(piles.flat().map(({ id }) => id)).size).toBe(100);
      }
    });
  });

  it('sends a seat the same bytes when a secret that it cannot know is changed', () => {
    let followed = 0;
    games.forEach(({ decisions }) => {
      for (const { before, decision, step } of decisions) {
        const seat = [0, 1, null][before.promptId % 3];
        // A search shows its player their own Supply Base.
        if (msWar.prompt(before.state).kind === 'search' && seat === decision.seat) continue;
        const twin = withOtherSecrets(before, seat);
        expect(bytesFor(seat, { match: twin })).toBe(bytesFor(seat, { match: before }));

        const other = decide(msWar, twin, decision);
        const tells = ({ match }) => match.past.checkpoints.at(-1).reveals;
        if (isRefusal(other) || tells(step) || tells(other)) continue;
        expect(bytesFor(seat, other)).toBe(bytesFor(seat, step));
        followed++;
      }
    });
    expect(followed).toBeGreaterThan(GAMES * 20);
  });

  it('names no card in its log that has not been face up or revealed', () => {
    games.forEach(({ decisions }) => {
      for (const { step } of decisions) {
        const named = [...JSON.stringify(step.events).matchAll(/N(?:ame )?(\d)-(\d+)/g)];
        const { sides } = msWar.view(step.match.state, null);
        expect(named.filter(([, seat, index]) => !sides[seat].cards[`N${seat}-${index}`])).toEqual([]);
      }
    });
  });
});

describe('what has been seen', () => {
  const LEO = ms('Leo', 2);
  const seek = event('Seek', [{ do: 'search', for: { type: 'ms' } }]);
  const searching = () =>
    duel({ hand: [seek], supply: [LEO, FILLER, FILLER] })
      .play('Seek')
      .pass();
  const needsAfter = ({ state }, command) => TestMatch.at(state, undefined, msWar).decide(command).takeBackNeeds(0);

  it('makes the play of a card from the hand need consent to take back', () => {
    const table = duel({ hand: [LEO] }, {}, 'strategic');

    expect(needsAfter(table, { type: 'play', card: table.id('Leo') })).toBe('consent');
  });

  it('does the same for a look through the Supply Base', () => {
    expect(needsAfter(searching(), { type: 'pass' })).toBe('consent');
  });

  it('is shuffled away after a search, even one that takes nothing', () => {
    const table = searching().pass();
    const seen = table.id('Leo');

    expect(table.pick().id('Leo')).not.toBe(seen);
    expect(table.names(0, 'supply')).toEqual(['Filler', 'Filler', 'Leo']);
  });
});

describe('a shuffle', () => {
  it('gives each order about as often, from prompt to prompt', () => {
    const counts = new Map();
    for (let promptId = 0; promptId < 6000; promptId++) {
      const order = shuffler('seed', promptId)([1, 2, 3]).join('');
      counts.set(order, (counts.get(order) ?? 0) + 1);
    }

    expect([...counts.values()].map((count) => Math.abs(count - 1000) < 100)).toEqual(Array(6).fill(true));
  });
});
