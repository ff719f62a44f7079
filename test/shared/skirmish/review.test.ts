import { describe, expect, it } from 'vitest';
import { sum } from '#shared/engine/collections';
import { diceFaults } from '#shared/engine/record';
import { replayOf } from '#shared/engine/replay';
import { writeMatch } from '#shared/formats/write-match';
import { isBetweenActions } from '#shared/skirmish/prompts';
import { checkAnyMatch } from '#shared/formats/any-match';
import { lossesIn, luckIn, pointsOverTime, talliesIn } from '#shared/skirmish/review/report';
import { stateBehind } from '#shared/skirmish/review/resume';
import { viewSchema } from '#shared/skirmish/review/view-schema';
import { pointsOnField } from '#shared/skirmish/victory/standing';
import { accepted, at, battle as layOut, north } from '../../support/battle';
import { TestMatch } from '../../support/match';

/** A whole battle in which the first kill is taken back, with what was live after every step. */
function playBattle() {
  const table = TestMatch.of('perevalka', 'review');
  const live = [];
  const watch = () => void (live[table.match.promptId] = { view: table.view, state: table.match.state });
  table.playOn('greedy', () => watch() ?? table.events.some(({ type }) => type === 'removed'));
  const { seat } = table.steps.at(-1);
  for (const motion of [
    [seat, 'take-back'],
    [1 - seat, 'agree'],
  ])
    watch(table.move(...motion));
  watch(table.playOn('greedy', watch));
  return { table, live };
}

let played;
const battle = () => (played ??= playBattle());
const fileOf = (record = battle().table.record) => JSON.parse(writeMatch(record));
const replay = () => replayOf(accepted(checkAnyMatch(fileOf())));
const rollsIn = (file) => file.steps.flatMap(({ events }) => events).filter(({ faces }) => faces?.length);

describe('a replay', () => {
  it('shows what live play showed, at every step, after a trip through its file', () => {
    const { live, table } = battle();

    expect(replay().moments.map(({ view }) => view)).toEqual(live.map(({ view }) => view));
    expect(replay().log).toEqual(table.log);
  });

  it('holds, between any two actions, all of the game', () => {
    const moments = battle().live.filter(({ view }) => isBetweenActions(view.prompt));

    for (const { view, state } of moments) expect(stateBehind(viewSchema.parse(view))).toEqual(state);
  });

  it.each(['river-crossing', 'regiment'])('of random play on %s can be read back', (scenario) => {
    const table = Object.assign(TestMatch.of(scenario, 'read'), { asksEverything: true });
    table.playOn('random', ({ match }) => match.promptId > 400);

    expect(checkAnyMatch(fileOf(table.record)).refused).toBeUndefined();
  });
});

describe('the dice of a match file', () => {
  it('all follow from the seed, those taken back too', () => {
    expect(diceFaults(fileOf())).toEqual([]);
  });

  it('give away any one that is changed', () => {
    const file = fileOf();
    for (const roll of rollsIn(file).filter((_, index) => index % 7 === 0)) {
      const [face] = roll.faces;
      roll.faces[0] = (face % 6) + 1;
      expect(diceFaults(file)).toEqual([expect.stringContaining(`but the seed gives ${face}`)]);
      roll.faces[0] = face;
    }
  });

  it.each([
    ['a roll is dropped', (file) => (rollsIn(file).at(-1).type = 'note'), 'are recorded'],
    [
      'one moves to the next roll',
      (file) => rollsIn(file)[1].faces.unshift(rollsIn(file)[0].faces.pop()),
      'lost a die',
    ],
    ['the seed is changed', (file) => (file.dice.seed = 'other'), 'not the one whose hash'],
    ['the seed is left out', (file) => (file.dice.seed = null), 'no seed'],
  ])('are at fault when %s', (_, tamper, fault) => {
    const file = fileOf();
    tamper(file);

    expect(diceFaults(file)[0]).toContain(fault);
  });
});

it.each([
  [
    'a patch that does not fit',
    (file) => file.steps[9].patch.push({ op: 'add', path: '/no/such/thing', value: 1 }),
    'Step 9',
  ],
  ['a unit at no place', (file) => file.steps[9].patch.push({ op: 'remove', path: '/units/0/pose' }), 'units[0].pose'],
  ['a unit of no force', (file) => (file.steps[0].patch[0].value.units[0].id = 'z9'), 'not those of the forces'],
  [
    'changed terms',
    (file) => file.steps[5].patch.push({ op: 'replace', path: '/terms/name', value: 5 }),
    'changes the terms',
  ],
  ['an unknown event', (file) => file.steps[3].events.push({ type: 'earthquake' }), 'Step 3'],
  ['an unknown unit', (file) => file.steps[3].events.push({ type: 'morale', unit: 'z9', morale: 'routed' }), 'z9'],
  ['its ending cut from the log', (file) => file.steps.at(-1).events.pop(), 'whether it is over'],
  ['no seats', (file) => (file.seats = []), 'one seat for each side'],
  ['no opening', (file) => file.steps.shift(), 'Step 0'],
  ['another game', (file) => (file.game = 'chess'), '"chess"'],
  ['a later version', (file) => (file.version = 2), 'newer Sortie'],
])('a match file with %s is refused, and says where', (_, damage, cause) => {
  const file = fileOf();
  damage(file);

  expect(checkAnyMatch(file).refused).toContain(cause);
});

describe('the battle report', () => {
  it('lists the units that were really lost, and not the kill that was taken back', () => {
    const { view, log } = battle().table;
    const lost = view.units.filter(({ status }) => status === 'destroyed' || status === 'fled');

    const replaced = log.filter(({ type, order }) => type === 'order' && order === 'We Have Reserves');
    const losses = lossesIn(replay()).map(({ unit }) => unit);

    expect(losses).toEqual(expect.arrayContaining(lost.map(({ id }) => id)));
    expect(losses).toHaveLength(lost.length + replaced.length);
    expect(log.filter(({ type }) => type === 'removed').length).toBeGreaterThan(losses.length);
  });

  it('counts only the Integrity really lost, and no kill that the players overruled', () => {
    const { state } = layOut({
      gm: at(24, 10, north, { weapons: ['beam-rifle'] }),
      zaku: at(24, 30, north, { integrity: 1 }),
      dom: at(60, 60),
    });
    const table = TestMatch.at(state, ['Amuro', 'Amuro']);
    const fire = () => table.decide({ type: 'shoot', unit: 'gm', weapon: 'beam-rifle', targets: [{ unit: 'zaku' }] });
    while (!fire().events.some(({ type }) => type === 'removed')) table.move(0, 'take-back');
    expect(talliesIn(replayOf(table.record)).slice(0, 2)).toMatchObject([{ dealt: 1, kills: 1 }, { taken: 1 }]);

    table.move(0, { type: 'amend', amendment: [{ type: 'place', unit: 'zaku', at: { x: 24, z: 30 }, facing: 0 }] });

    expect(lossesIn(replayOf(table.record))).toEqual([]);
  });

  it('credits damage and kills to the units that dealt them', () => {
    const { view } = battle().table;
    const tallies = talliesIn(replay());
    const total = (seat, figure) => sum(tallies.filter((tally) => tally.seat === seat).map((tally) => tally[figure]));
    const [winner] = view.result.winners;

    for (const { id, integrity } of view.units.filter(({ status }) => status === 'fielded')) {
      expect(tallies.find(({ unit }) => unit === id).taken).toBeGreaterThanOrEqual(
        view.terms.sheets[id].integrity - integrity,
      );
    }
    expect(total(winner, 'dealt')).toBeLessThanOrEqual(total(1 - winner, 'taken'));
    expect(total(winner, 'dealt')).toBeGreaterThan(total(1 - winner, 'taken') / 2);
    expect(total(winner, 'kills')).toBe(
      lossesIn(replay()).filter(({ unit, by }) => by && by[0] !== unit[0] && unit[0] === 'ba'[winner]).length,
    );
  });

  it('follows the points from the whole armies to what is left', () => {
    const turns = pointsOverTime(replay());

    expect([turns[0], turns.at(-1).points]).toEqual([
      { round: 1, points: [1980, 2270] },
      pointsOnField(battle().table.view),
    ]);
  });

  it('counts a side’s hits as its attack luck, and its blocks as its defence', () => {
    const marks = battle()
      .table.log.filter(({ type, seat }) => type === 'roll' && seat === 0)
      .flatMap((roll) => roll.marks);
    const [attack, defence, others, all] = luckIn(replay(), 0).map(({ luck }) => luck);

    expect(attack.successes).toBe(marks.filter((mark) => mark === 'hit' || mark === 'critical').length);
    expect(defence.successes).toBeGreaterThanOrEqual(marks.filter((mark) => mark === 'block').length);
    expect(all.tries).toBe(attack.tries + defence.tries + others.tries);
  });
});
