import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '#shared/engine/collections';
import { stockDecksOf } from '#shared/formats/cards';
import { agreeDuel } from '#shared/ms-war/deck';
import { msWar } from '#shared/ms-war/game';
import { playBotGame } from '../../../server/bots/bot-game';
import { passive } from '../../../server/bots/cards/passive';
import { oneOf } from '../../../server/bots/luck';
import { greedy } from '../../../server/bots/ms-war/greedy/greedy';
import { random } from '../../../server/bots/ms-war/random';
import { cardStock } from '../../../server/content';
import { boost, card, duel, event, ms, pilot, SCOUT, them, you } from '../../support/card-table';
import { anyDuelTerms } from '../../support/random-cards';

const stockDecks = [...stockDecksOf(cardStock, 'ms-war').values()];
const stockTerms = (game) =>
  agreeDuel(
    [game, game + 1].map((at) => stockDecks[at % stockDecks.length]),
    cardStock['ms-war'],
  );

/** Plays to the end, which must come with nothing refused. */
function played(setup, bots, seed) {
  const steps = [];
  for (const step of playBotGame({ game: msWar, setup, bots, fallback: passive, seed }))
    if (steps.push(step) > 3000) throw new Error(`The game of seed ${seed} does not end.`);
  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  return { steps, result: steps.at(-1).match.state.result };
}

describe('whole games of M.S. War', () => {
  it('greedy beats random, with each deck and from either seat', () => {
    for (const game of range(6)) {
      const bots = game % 2 ? [random, greedy] : [greedy, random];
      expect(played(stockTerms(game), bots, `rout ${game}`).result.winners).toEqual([game % 2]);
    }
  });

  it('the fallback has a legal answer to everything', () => {
    expect(played(stockTerms(0), [passive, greedy], 'idle').result.winners).toEqual([1]);
  });

  it('greedy finishes with decks of nonsense, and leaves manual text alone', () => {
    for (const [game, terms] of fc.sample(anyDuelTerms, { seed: 1, numRuns: 4 }).entries()) {
      const commands = played(terms, [greedy, greedy], `nonsense ${game}`).steps.flatMap((step) => step.command ?? []);
      const byHand = ({ type, ability }) => type === 'by-hand' || (type === 'activate' && ability === undefined);
      expect(commands.filter(byHand)).toEqual([]);
    }
  });

  it('every card that comes with Sortie is played, and each of its abilities takes effect', () => {
    const kindOf = ({ type }, { when }) =>
      when === 'always' || when === 'destroyed' ? when : when === 'activated' || type === 'event' ? 'link' : 'trigger';
    const deedsOf = (each) => ['play', ...each.abilities.map((ability) => kindOf(each, ability))];
    const cards = [...cardStock['ms-war'].values()];
    const unseen = new Set(cards.flatMap((each) => deedsOf(each).map((deed) => `${each.name}: ${deed}`)));

    function watch({ events, match }) {
      events.forEach(({ type, text = '', cards: [first] = [] }, at) => {
        const name = cardStock['ms-war'].get(first?.card)?.name;
        const falls = events.slice(at, at + 5).some((next) => next.to === 'dry-dock' && next.cards[0].id === first?.id);
        if (/ (plays|upgrades) /.test(text)) unseen.delete(`${name}: play`);
        if (type === 'resolved')
          unseen.delete(`${name}: ${text.endsWith('resolves.') ? 'link' : falls ? 'destroyed' : 'trigger'}`);
      });
      for (const { modifiers } of msWar.view(match.state, null).standings)
        for (const { source } of modifiers) unseen.delete(`${source}: always`);
    }
    const isWanted = (each) => deedsOf(each).some((deed) => unseen.has(`${each.name}: ${deed}`));
    // Greedy, but it holds on to the cards that are still wanted, and plays them whenever it can.
    function eager(view, luck) {
      const { kind, seat, moves } = view.prompt;
      const { hand } = view.sides[seat].zones;
      const wanted = hand.filter((laid) => isWanted(cardStock['ms-war'].get(laid.card))).map(({ id }) => id);
      const plays = moves.filter(({ command }) => command.type === 'play' && wanted.includes(command.card));
      const command = plays.length > 0 ? oneOf(luck, plays).command : greedy(view, luck);
      return kind === 'material-up' && wanted.includes(command.cards[0]) ? { type: 'pick', cards: [] } : command;
    }
    for (let game = 0; game < 40 && unseen.size > 0; game++) {
      const wanted = cards.filter(isWanted).slice(0, 10);
      const others = (type) => cards.filter((each) => each.type === type && !wanted.includes(each));
      const fillers = [...others('pilot').slice(0, 4), ...others('ms'), ...others('ms')];
      const copies = [...wanted.flatMap((each) => [each, each, each]), ...fillers].slice(0, 50);
      const deck = { name: 'Trial', lines: copies.map(({ number }) => ({ card: number, count: 1 })) };
      played(agreeDuel([deck, deck], cardStock['ms-war']), [eager, eager], `trial ${game}`).steps.forEach(watch);
    }
    expect([...unseen]).toEqual([]);
  });
});

describe('greedy', () => {
  const choice = (table) => greedy(table.view(table.prompt.seat), () => 0.5);
  const PASS = { type: 'pass' };

  it('attacks an empty Dock, but not into a stronger defender', () => {
    const open = duel({ dock: [ms('Tern', 2)] });
    expect(choice(open)).toEqual({ type: 'attack', card: open.id('Tern') });
    expect(choice(duel({ dock: [ms('Tern', 2)] }, { dock: [ms('Wall', 5)] }))).toEqual(PASS);
  });

  it('gives up a weak defender only to save the game', () => {
    const attacked = (supply) => duel({ dock: [ms('Ram', 4)] }, { dock: [ms('Tern', 2)], supply }).attack('Ram');
    expect(choice(attacked(30)).cards).toEqual([]);
    expect(choice(attacked(4)).cards).toHaveLength(1);
  });

  it('spends an Event on a battle only if that turns it', () => {
    const battle = (clash) =>
      duel({ dock: [ms('Tern', 2)], hand: [boost(2)] }, { dock: [ms('Wall', clash)] })
        .attack('Tern')
        .pick('Wall');
    const close = battle(3);
    expect(choice(close)).toEqual({ type: 'play', card: close.id('Boost'), target: close.id('Tern') });
    expect([choice(battle(1)), choice(battle(6))]).toEqual([PASS, PASS]);
  });

  it('cancels an Event that would hurt it', () => {
    const jam = event('Jam', [{ do: 'destroy', on: 'target' }], { target: { in: 'chain' } });
    const table = duel({ hand: [event('Raid', [them('lose-supply', 8)])] }, { hand: [jam] }).play('Raid');
    expect(choice(table)).toEqual({ type: 'play', card: table.id('Jam'), target: table.id('Raid') });
  });

  it('upgrades with Materials that buy nothing else, then crews its strongest M.S.', () => {
    const ace = pilot('Ace', [{ when: 'always', on: 'self', clash: 1 }]);
    const dock = [ms('Tern', 2), ms('Mark I', 1, { model: 'M', cost: 1 }), ace];
    const table = duel({ dock, hand: [ms('Mark II', 4, { model: 'M', cost: 4 })], materials: 3 }, {}, 'strategic');
    expect(choice(table).type).toBe('upgrade');
    table.send(choice(table));
    expect(choice(table)).toEqual({ type: 'crew', card: table.id('Ace'), target: table.id('Mark II') });
    expect(choice(table.send(choice(table)))).toEqual(PASS);
  });

  it('wastes no manual Event, and does not draw its last cards', () => {
    const hand = [card('event', 'Unread', { manual: true }), SCOUT, event('Glut', [you('draw', 3)])];
    expect(choice(duel({ hand, supply: 2 }, {}, 'strategic'))).toEqual(PASS);
  });
});
