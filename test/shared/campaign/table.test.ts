import { describe, expect, it } from 'vitest';
import { GAME_TYPES_ON_OFFER } from '#shared/campaign/battles/forces';
import { reportOf } from '#shared/campaign/battles/report';
import { battleTerms } from '#shared/campaign/battles/table';
import { startMatch } from '#shared/engine/match';
import { GROUNDS } from '#shared/formats/campaign-terms';
import { checkAnyMatch } from '#shared/formats/any-match';
import { writeMatch } from '#shared/formats/write-match';
import { skirmish } from '#shared/skirmish/game';
import { leastAnswer } from '#shared/skirmish/least-answer';
import { isBetweenActions } from '#shared/skirmish/prompts';
import { stateBehind } from '#shared/skirmish/review/resume';
import { catalogue } from '../../../server/content';
import { accepted, TestTable } from '../../support/battle';
import { flownBy, testMap, warOf } from '../../support/campaign-table';
import { TestMatch } from '../../support/match';
import { passRounds, suit } from '../../support/scenario';

// prettier-ignore
const [HERE, THERE] = [[6, 4], [6, 5]];

const termsOf = ({ state }) => battleTerms(state, catalogue.terrain, 'seed');

const facing = (federation, zeon, settings = {}) =>
  warOf([{ Able: [HERE, ...federation] }, { Zulu: [THERE, ...zeon] }], settings);

/** A campaign's battle, cleared of terrain and deployed in two rows, at the Federation's first action. */
class Battle extends TestTable {
  log = [];

  constructor(war, ...dice) {
    super();
    this.war = war.attack('Able', THERE).pick();
    const terms = termsOf(war);
    this.rolling(...dice, [6, 1]).setUp({ ...terms, field: { ...terms.field, pieces: [] } });
    this.first = this.state;
    this.choose('seat-0');
    while (this.prompt.kind === 'deploy') {
      const [seat, id] = [this.prompt.seat, this.prompt.units[0]];
      this.place(id, 8 * Number(id.slice(1)), [9, 39][seat], { facing: 180 * seat });
    }
  }

  send(command) {
    this.log.push(...super.send(command).events);
    return this;
  }

  /** Sends the campaign its report. A battle that is not over is settled for these winners. */
  home(winners = []) {
    const settlement = this.result ? null : { winners, reason: 'Agreed.', stalemate: false };
    const report = reportOf(this.war.state, { first: this.first, events: this.log, last: this.state }, settlement);
    return this.war.send({ type: 'report', report });
  }
}

const rifleman = suit('gm', ['beam-rifle']);

describe('a campaign’s battle on the table', () => {
  it('campaign.persistence: damage, criticals, Health, Mind and deaths last into the next battle', () => {
    const war = facing([rifleman, rifleman, rifleman], ['gelgoog', 'zaku-i-sniper', 'zaku-i-sniper']);
    for (const place of [1, 2]) war.unit('Zulu', place).damage = 3;
    const battle = new Battle(war);
    const fire = (place, ...dice) =>
      battle
        .rolling(...dice)
        .shoot(`a${place}`, `b${place}`, 'beam-rifle')
        .idle(`a${place}`);
    // A critical on the leg, which shakes the pilot. Then two kills: Instant Death, and Minor Injuries, at which that pilot routs.
    fire(1, 6, 1, [1, 1], 1, [1, 1]);
    fire(2, 3, 1, 1);
    fire(3, 3, 1, 4, [4, 1]);
    battle.home();

    expect(war.team('Zulu').units).toMatchObject([{ damage: 3, wounds: { leg: 1 } }]);
    expect(war.team('Zulu').crews).toMatchObject([
      { pilot: { health: 4, mind: 1, exp: 40 } },
      { pilot: { health: 2, mind: 2, exp: 20 }, unit: null },
    ]);
    expect(war.side(1).fallen.map(({ pilot }) => pilot.name)).toEqual(['Anton 2']);
    expect(war.team('Able').crews.map(({ pilot }) => pilot.exp)).toEqual([40, 80, 80]);
    expect(new Battle(war.nextRound()).state.units.slice(3)).toMatchObject([
      { integrity: 3, wounds: { leg: 1 }, mind: { now: 1, start: 1 } },
    ]);
  });

  it('campaign.withdraw: from round 5 a unit in its own zone may leave, and its Team then retreats', () => {
    const battle = new Battle(facing(['gm', 'gm'], ['zaku-ii']));
    const leave = (id) => battle.manoeuvre(id, 'leave-battle');
    passRounds(battle.move('a2', 16, 13), 3);

    expect(() => leave('a1')).toThrow('before round 5');
    passRounds(battle, 1);
    expect(() => leave('a2')).toThrow('in its deployment zone');
    leave('a1').turn('a2', 180).move('a2', 16, 9).endTurn();
    leave('a2');
    expect([battle.result.winners, battle.side(1).pointsDestroyed]).toEqual([[1], 0]);
    const war = battle.home();
    expect([war.asked, war.team('Able').units.length, war.pilot('Able').exp, war.pilot('Zulu').exp]).toEqual([
      'retreat 0',
      2,
      10,
      40,
    ]);
  });

  it('campaign.withdraw: no unit leaves a one-off battle that way', () => {
    const battle = passRounds(new Battle(facing(['gm'], ['zaku-ii'])), 4);
    delete battle.state.terms.campaign;

    expect(() => battle.manoeuvre('a1', 'leave-battle')).toThrow('is not open to');
  });

  it('campaign.replace-shield: a broken shield and spent weapons are whole for the next battle, free', () => {
    const war = facing([rifleman], ['zaku-ii']);
    const battle = new Battle(war);
    const { shield } = battle.unit('a1');
    Object.assign(battle.unit('a1'), { shield: 0, integrity: 3, ammunition: { 'beam-rifle': 'spent' } });
    const next = new Battle(battle.home().nextRound()).unit('a1');

    expect(shield).toBeGreaterThan(0);
    expect([next.shield, next.ammunition, next.integrity, war.side(0).requisition]).toEqual([shield, {}, 3, 10]);
  });

  it('campaign.bad-records: the referee keeps the sheets, so no unit loses Integrity, traits or modifications', () => {
    const ace = flownBy('gm', { rank: 5, traits: ['swift'], mods: ['reinforced-endoskeleton'] });
    const battle = new Battle(new Battle(facing([ace], ['zaku-ii'])).home().nextRound());

    expect(battle.unit('a1').integrity).toBe(7);
    expect(battle.state.terms.sheets.a1.abilities.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['swift', 'reinforced-endoskeleton']),
    );
  });

  function shaken(carriesMorale) {
    const battle = new Battle(facing([flownBy('gm', { mind: -2 })], ['zaku-ii'], { carriesMorale }));
    battle.unit('a1').morale = 'wavering';
    return battle.home().nextRound();
  }

  it('option.morale-reset: a unit starts each battle Steady, whatever its Mind', () => {
    expect(new Battle(shaken(false)).unit('a1')).toMatchObject({ morale: 'steady', mind: { now: -2 } });
  });

  it('option.morale-reset: with the other setting, its state lasts until Aid', () => {
    const war = shaken(true);
    war.team('Able').at = [5, 1];
    war.enter('Able').aid().leave().team('Able').at = HERE;

    expect([new Battle(shaken(true)), new Battle(war)].map((battle) => battle.unit('a1').morale)).toEqual([
      'wavering',
      'steady',
    ]);
  });

  it('does not let a Newtype’s lower start add up from battle to battle', () => {
    const battle = new Battle(facing([flownBy('gm', { rank: 2, traits: ['cyber-newtype'] })], ['zaku-ii']), 3);

    expect(battle.unit('a1').mind.now).toBe(1);
    expect(battle.home().pilot('Able').mind).toBe(4);
  });

  it('counts the units of a side that gives up as routed', () => {
    const war = new Battle(facing(['gm'], ['zaku-ii'])).home([0]);

    expect([war.asked, war.pilot('Zulu').exp, war.state.battles[0].winners]).toEqual(['retreat 1', 10, [0]]);
  });

  it('brings back no wreck by We Have Reserves, and repairs no unit that rearms', () => {
    const battle = new Battle(
      facing([rifleman, rifleman, suit('gundam', [], { commander: true }), rifleman], ['zaku-ii'], {
        limit: 2000,
        battle: { rearm: true },
      }),
    );
    Object.assign(battle.unit('a1'), { status: 'destroyed', integrity: 0 });
    Object.assign(battle.unit('a2'), { status: 'withdrawn', integrity: 2, ammunition: { 'beam-rifle': 'spent' } });
    battle.side(0).commandPoints = 4;
    battle.state.stack = [{ kind: 'turn', at: 'orders' }];

    expect(() => battle.order('we-have-reserves', 'a1')).toThrow('lost for good');
    expect(battle.order('we-have-reserves', 'a2').unit('a2')).toMatchObject({ integrity: 2, ammunition: {} });
  });

  it('fields no unit without a pilot, and no platoon that has lost its shape', () => {
    const squad = (profile) => suit(`federation-${profile}-squad`, [], { group: 'First' });
    const war = facing([squad('command'), squad('rifle'), squad('rifle')], ['zaku-ii']);
    const groups = () => Object.values(termsOf(war.attack('Able', THERE).pick()).sheets).map(({ group }) => group);

    expect(groups()).toEqual(['First (1)', 'First (1)', 'First (1)', null]);
    war
      .report(null)
      .nextRound()
      .send({ type: 'assign', pilot: war.crew('Able').id, unit: null });
    expect(groups()).toEqual([null, null, null]);
  });
});

describe('the table that a campaign lays', () => {
  // Every ground, with the game types and the numbers of sides taken in turn, so that each pair of those is met.
  const samples = Object.keys(GROUNDS).map((ground, place) => [
    ground,
    GAME_TYPES_ON_OFFER[place % 4],
    place < 4 ? 2 : 3,
  ]);

  it.each(samples)('on ground %s, for %s between %i, can be deployed, filed and resumed', (ground, gameType, sides) => {
    const war = warOf(
      [{ Able: [HERE, 'nemo', 'nemo', 'g-defenser'] }, { Zulu: [THERE, 'hizack', 'psyco-gundam'] }, { Haman: [7, 4] }],
      { map: testMap({ war: 'gryps', ground }), battle: { environment: 'bad-weather', time: 'night' } },
    );
    war.unit('Able').damage = 2;
    war
      .attack('Able', THERE)
      .join(...(sides > 2 ? ['Haman'] : []))
      .pick(gameType);
    const match = new TestMatch(skirmish, startMatch(skirmish, termsOf(war), 'seed'), ['A', 'B', 'C'].slice(0, sides));
    while (!isBetweenActions(match.view.prompt)) match.decide(leastAnswer(match.view.prompt));
    const { terms, units, conditions } = match.view;
    const { theatre } = GROUNDS[ground];

    expect([terms.gameType, terms.field.theatre, terms.forces.length]).toEqual([gameType, theatre, sides]);
    expect(terms.field.pieces.length).toBeGreaterThan(0);
    expect(conditions.time).toBe(theatre === 'space' ? 'day' : 'night');
    expect([units[0].integrity, units.filter(({ status }) => status !== 'fielded')]).toEqual([4, []]);
    expect(accepted(checkAnyMatch(JSON.parse(writeMatch(match.record)))).game).toBe('skirmish');
    expect(accepted(stateBehind(match.view)).terms.campaign).toEqual(terms.campaign);
  });
});
