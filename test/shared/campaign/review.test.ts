import { describe, expect, it } from 'vitest';
import { blankReport } from '#shared/campaign/battles/report';
import { campaign } from '#shared/campaign/game';
import { leastAnswer } from '#shared/campaign/least-answer';
import { legalOrders } from '#shared/campaign/orders/orders';
import { startMatch } from '#shared/engine/match';
import { diceFaults } from '#shared/engine/record';
import { checkAnyMatch } from '#shared/formats/any-match';
import { writeMatch } from '#shared/formats/write-match';
import { accepted } from '../../support/battle';
import { campaignTerms, teamOf, testMap, WRECKED } from '../../support/campaign-table';
import { TestMatch } from '../../support/match';

/** Every side starts next to the others. */
const crowded = testMap({
  war: 'gryps',
  territory: ['123.....', '123.....', ...Array(6).fill('........')],
  bases: [1, 2, 3].flatMap((x) => [1, 2].map((y) => ({ name: `Base ${x}${y}`, at: [x, y], key: true }))),
});

function eagerAnswer(view) {
  const { prompt } = view;
  if (prompt.kind === 'join') return { type: 'join', teams: prompt.teams };
  if (prompt.kind === 'battle') {
    const blank = blankReport(view);
    const outcomes = blank.outcomes.with(-1, { ...blank.outcomes.at(-1), ...WRECKED, killed: true });
    return { type: 'report', report: { ...blank, winner: view.seat, outcomes } };
  }
  const orders = prompt.kind === 'orders' ? legalOrders(view) : [];
  const order = ['capture', 'battle', 'enter-base'].flatMap((kind) => orders.find(({ type }) => type === kind) ?? []);
  return order[0] ?? leastAnswer(prompt);
}

/** A short war with battles in it, ended by two concessions. */
function played() {
  const teams = ['aeug', 'titans', 'axis'].map((faction) => [1, 2].map((n) => teamOf(faction, `${faction} ${n}`)));
  const terms = campaignTerms(teams, { map: crowded });
  const match = new TestMatch(campaign, startMatch(campaign, terms, 'seed'), ['A', 'B', 'C']);
  while (match.view.round < 2) match.decide(eagerAnswer(match.view));
  match.move(0, 'concede').move(1, 'concede');
  return writeMatch({ ...match.record, game: 'campaign' });
}

describe('a campaign’s match file', () => {
  const text = played();

  it('passes the check, the referee’s reports and every die included', () => {
    const record = accepted(checkAnyMatch(JSON.parse(text)));

    expect(record.steps.filter(({ command }) => command?.type === 'report').length).toBeGreaterThan(0);
    expect([record.game, diceFaults(record)]).toEqual(['campaign', []]);
  });

  const inBattle = { number: 1, name: 'X', round: 1, at: [1, 1], how: 'table', captor: null, gameType: 'skirmish' };

  it.each([
    ['/teams/0/units/0/line/profile', 'turn-a', 'turn-a'],
    ['/teams/0/units/0/line/swarms', 3, 'room for 0 swarms'],
    ['/teams/0/crews/0/pilot/traits', ['psychic-cat'], 'psychic-cat'],
    ['/teams/0/crews/0/pilot', { name: 'X', health: 1, mind: 1, exp: 0 }, 'traits is not written out'],
    ['/teams/0/crews/0/unit', 999, 'no unit of their own'],
    ['/teams/0/units/0/wounds', { head: 2 }, 'wounds.head'],
    ['/teams/0/at', [9, 9], 'at'],
    ['/teams/1/id', 1, 'the same id'],
    ['/sides/0/requisition', -1, 'requisition'],
    ['/owners', [0], 'not those of the map'],
    ['/round', 1, 'not on the map'],
    ['/prompt', { kind: 'base', seat: 0, team: 999 }, 'a Team that is not there'],
    ['/prompt', { kind: 'battle', seat: -1 }, 'battle cannot be made out'],
    [
      '/clash',
      { ...inBattle, forces: [0, 1].map((seat) => ({ seat, teams: [], units: [2] })) },
      'battle cannot be made out',
    ],
    ['/terms/name', 'Another', 'changes the terms'],
  ])('is refused if a step sets %s to %j', (path, value, message) => {
    const file = JSON.parse(text);
    file.steps[1].patch.push({ op: path.endsWith('swarms') ? 'add' : 'replace', path, value });

    expect(checkAnyMatch(file).refused).toMatch(new RegExp(`^Step 1 of the match is damaged: .*${message}`));
  });

  it.each([
    ['an unknown event', ({ events }) => events.push({ type: 'parade' }), 'events'],
    ['a map of another war', ({ patch }) => (patch[0].value.terms.map.war = 'one-year-war'), 'not those of its map'],
    ['a side too few', ({ patch }) => patch[0].value.sides.pop(), 'a side that the campaign does not have'],
    ['no view at all', ({ patch }) => (patch[0].value = 7), 'expected'],
  ])('is refused if it opens with %s', (_, spoil, message) => {
    const file = JSON.parse(text);
    spoil(file.steps[0]);

    expect(checkAnyMatch(file).refused).toContain(message);
  });
});
