import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stockDecksOf } from '#shared/formats/cards';
import { agreeWar } from '#shared/gundam-war/deck';
import { gundamWar } from '#shared/gundam-war/game';
import { playBotGame } from '../../../server/bots/bot-game';
import { passive } from '../../../server/bots/cards/passive';
import { greedy } from '../../../server/bots/gundam-war/greedy';
import { random } from '../../../server/bots/gundam-war/random';
import { cardStock } from '../../../server/content';
import { anyWarTerms } from '../../support/random-war-cards';
import { aimed, always, card, clash, command, cost, g, giving, unit, war, WRECK, you } from '../../support/war-table';

const stockDecks = [...stockDecksOf(cardStock, 'gundam-war').values()];

/** Plays to the end, which must come with nothing refused. Gives the winners. */
function played(setup, bots, seed) {
  const steps = [];
  for (const step of playBotGame({ game: gundamWar, setup, bots, fallback: passive, seed }))
    if (steps.push(step) > 3000) throw new Error(`The game of seed ${seed} does not end.`);
  expect(steps.flatMap(({ refused }) => refused ?? [])).toEqual([]);
  return steps.at(-1).match.state.result.winners;
}

describe('whole games of Gundam War', () => {
  it('greedy beats random, from either seat', () => {
    const wins = stockDecks.filter((deck, game) => {
      const terms = agreeWar([deck, deck], cardStock['gundam-war']);
      return played(terms, game % 2 ? [random, greedy] : [greedy, random], `rout ${game}`).includes(game % 2);
    });
    // A player who draws no G loses to anyone.
    expect(wins.length).toBeGreaterThanOrEqual(stockDecks.length - 1);
  });

  it('greedy finishes with decks of nonsense', () => {
    for (const [game, terms] of fc.sample(anyWarTerms, { seed: 1, numRuns: 1 }).entries())
      expect(played(terms, [greedy, greedy], `nonsense ${game}`).length).toBeLessThan(2);
  });
});

describe('greedy, in Gundam War', () => {
  const choiceAt = (table) => greedy(table.view(table.prompt.seat));
  const [SMALL, BIG] = [unit('Small', [2, 1, 2]), unit('Big', [5, 1, 5])];

  const beside = { if: { cards: { side: 'own', colour: 'red' }, atLeast: 1 } };
  const MARKET = card('g', 'Market', { abilities: [always('self', { power: { colour: 'red', amount: 1 } }, beside)] });

  it.each([
    ['two G in six', [g(), g()], 6, 'keep'],
    ['one G in six', [g()], 6, 'mulligan'],
    ['one G in five', [g()], 5, 'keep'],
    ['no G in six', [], 6, 'no-g'],
    ['no G in four', [], 4, 'mulligan'],
    ['no G in three', [], 3, 'keep'],
    ['two G that give nothing alone', [MARKET, MARKET], 6, 'mulligan'],
  ])('answers an opening hand of %s', (_, gs, size, option) => {
    const table = war({ hand: [...gs, ...Array(size - gs.length).fill(SMALL)] });
    table.state.stack = [{ kind: 'setup', at: 'mulligan', seat: 0, redrawn: false, mulligans: 6 - size }];
    expect(choiceAt(table)).toEqual({ type: 'choose', option });
  });

  it('plays its G before its Unit, and one that gives nothing yet if it has no other', () => {
    const first = war({ hand: [BIG, MARKET, g()] });
    expect(choiceAt(first)).toEqual({ type: 'play', card: first.id('blue G') });
    const idle = war({ hand: [MARKET] });
    expect(choiceAt(idle)).toEqual({ type: 'play', card: idle.id('Market') });
  });

  it('attacks an open Nation, but not into a stronger defender', () => {
    const open = war({ field: [SMALL] }).until('attack');
    expect(Object.values(choiceAt(open)).flat()).toEqual(['sortie', open.id('Small')]);
    const guarded = war({ field: [SMALL] }, { field: [BIG] }).until('attack');
    expect(choiceAt(guarded)).toEqual({ type: 'sortie', space: [], earth: [] });
  });

  it('defends where it wins the battle', () => {
    const table = war({ field: [SMALL] }, { field: [BIG] });
    table
      .until('attack')
      .sortie({ earth: ['Small'] })
      .until('defend');
    expect(choiceAt(table)).toEqual({ type: 'sortie', space: [], earth: [table.id('Big')] });
  });

  it('cuts in to save a Unit', () => {
    const brace = giving('Brace', { stats: [0, 0, 3] });
    const table = war({ hand: [aimed('Blast', { do: 'damage', amount: 5 })] }, { field: [BIG], hand: [brace] });
    table.play('Blast', 'Big');
    expect(choiceAt(table)).toEqual({ type: 'play', card: table.id('Brace'), target: table.id('Big') });
  });

  it('uses a keyword that wins a battle, and aims a Command at the enemy', () => {
    const armed = clash([unit('Gunner', [1, 1, 1], [['area-weapon', 2]])], [SMALL]).until('priority');
    expect(choiceAt(armed)).toMatchObject({ type: 'activate', text: 'area-weapon' });
    const table = war({ field: [SMALL], hand: [WRECK] }, { field: [BIG] }).until('disposition');
    expect(choiceAt(table)).toMatchObject({ type: 'play', target: table.id('Big') });
  });

  it.each([
    ['pay its last card', unit('Dear', [9, 9, 9], [], cost(1, 1, 3))],
    ['pay all but the card that it must draw', unit('Dear', [9, 9, 9], [], cost(1, 1, 2))],
    ['draw its last card', command('Greed', [you('draw', 3)])],
  ])('does not %s', (_, held) => {
    const choiceWith = (nation) => choiceAt(war({ field: [g()], hand: [held], nation }).until('disposition')).type;
    expect([choiceWith(40), choiceWith(3)]).toEqual(['play', 'pass']);
  });
});
