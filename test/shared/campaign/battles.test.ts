import { describe, expect, it } from 'vitest';
import { campaign } from '#shared/campaign/game';
import { REFEREE } from '#shared/engine/game';
import { CROSSROADS, SOUTH, testMap, warOf, WRECKED } from '../../support/campaign-table';
import { TestMatch } from '../../support/match';

// prettier-ignore
const [HERE, THERE] = [[6, 4], [6, 5]];

const faceOff = (units = ['gm']) => warOf([{ Able: [HERE, ...units] }, { Zulu: THERE }]);
const fighting = (units = undefined) => faceOff(units).attack('Able', THERE).pick();
const threeWays = () => warOf([{ Able: HERE }, { Zulu: THERE }, { Haman: [7, 4] }]);
const seatsFighting = ({ state }) => state.clash.forces.map(({ seat }) => seat);

/** The top half is space. */
const shore = testMap({ tiles: [...'oooopppp'].map((ground) => ground.repeat(8)) });

describe('a battle on the map', () => {
  it('campaign.battle: an action against a neighbour, fought in the attacker’s tile as the attacker picks', () => {
    const table = warOf([{ Able: HERE }, { Zulu: THERE, Far: [8, 6] }]);

    expect(() => table.attack('Able', [8, 6])).toThrow('only a neighbouring tile');
    expect(() => table.attack('Able', [5, 5])).toThrow('no Team in that tile');
    table.attack('Able', THERE);
    expect([table.asked, table.state.clash.at, table.state.actionsLeft]).toEqual(['game-type 0', HERE, 2]);
    expect(() => table.pick('battle-royale')).toThrow('Pick the game type');
    expect([table.pick('objective').prompt, table.state.clash.gameType]).toEqual([
      { kind: 'battle', seat: REFEREE },
      'objective',
    ]);
    expect(() => table.send({ type: 'end-turn' })).toThrow('waits for the battle');
  });

  it('campaign.battle: all in the tile defend, and neighbours of any side may join', () => {
    const table = warOf([
      { Able: [4, 3], Baker: [3, 3], Far: [1, 1] },
      { Zulu: CROSSROADS, Yankee: CROSSROADS, Idle: [5, 4] },
      { Haman: [5, 2] },
    ]).attack('Able', CROSSROADS);

    expect(() => table.join('Far')).toThrow('next to the battle');
    expect(() => table.join('Haman')).toThrow('next to the battle');
    expect([table.join('Baker').asked, table.join().asked, table.join('Haman').asked]).toEqual([
      'join 1',
      'join 2',
      'game-type 0',
    ]);
    expect(table.state.clash.forces.map(({ teams }) => teams)).toEqual(
      [['Able', 'Baker'], ['Zulu', 'Yankee'], ['Haman']].map((names) => names.map(table.id)),
    );
  });

  it('campaign.battle: no Team fights twice in a turn, as attacker, defender or ally', () => {
    const table = warOf([
      { Able: HERE, Baker: [7, 5] },
      { Zulu: THERE, Yankee: [8, 6] },
    ]);
    table.attack('Able', THERE).join().pick().report(null);

    expect(() => table.attack('Able', THERE)).toThrow('Able has already fought');
    expect(() => table.attack('Baker', THERE)).toThrow('Teams there have already fought');
    expect(table.attack('Baker', [8, 6]).asked).toBe('game-type 0');
    expect(table.pick().report(null).endTurn().attack('Zulu', HERE).asked).toBe('join 0');
  });

  it('campaign.battle: a Team that has retreated among friends does not defend with them', () => {
    const table = warOf([
      { Able: [6, 4], Baker: [3, 3] },
      { Zulu: [5, 4], Yankee: CROSSROADS },
    ]);
    table.attack('Able', [5, 4]).pick().report(0).retreat('Zulu', CROSSROADS).attack('Baker', CROSSROADS);

    expect(table.state.clash.forces[1].teams).toEqual([table.id('Yankee')]);
  });

  it('draws no ground Team into space, but overruns one that is helpless where it stands', () => {
    const across = () => warOf([{ Able: HERE, Tanks: [[7, 4], 'type-61'] }, { Zulu: [THERE, 'gouf'] }], { map: shore });
    const adrift = warOf([{ Able: [4, 3] }, { Zulu: [CROSSROADS, 'gouf'] }], { map: shore });

    expect(() => across().attack('Able', THERE)).toThrow('cannot be drawn into a battle in space');
    expect(() => across().attack('Tanks', THERE)).toThrow('no manned unit that can fight in space');
    adrift.rolling(4).capture('Able', CROSSROADS);
    expect([adrift.team('Zulu'), adrift.state.owners[4], adrift.asked]).toEqual([undefined, 0, 'orders 0']);
  });

  it('leaves a winning side’s Team where it is, though it could field nothing', () => {
    const table = warOf([{ Able: [4, 3] }, { Zulu: CROSSROADS, Goufs: [CROSSROADS, 'gouf'] }], { map: shore });
    table.attack('Able', CROSSROADS).pick().report(1).retreat('Able', [4, 2]);

    expect([table.team('Goufs').at, table.asked]).toEqual([CROSSROADS, 'orders 0']);
  });

  it('campaign.retreat: a Team that has all withdrawn or routed moves one tile away, even in a draw', () => {
    const table = fighting(['gm', 'gm']).report(null, { Able: [{ fate: 'routed' }, {}], Zulu: { fate: 'withdrawn' } });

    expect([table.asked, table.prompt.tiles]).toEqual([
      'retreat 1',
      [
        [5, 6],
        [6, 6],
        [7, 6],
      ],
    ]);
    expect(() => table.retreat('Zulu', [5, 5])).toThrow('further from the battle');
    expect(() => table.retreat('Able', [6, 6])).toThrow('Zulu must retreat');
    table.retreat('Zulu', [6, 6]);
    expect([table.team('Zulu').at, table.team('Able').at, table.asked]).toEqual([[6, 6], HERE, 'orders 0']);
    expect(fighting().report(null, { Able: { fate: 'routed' } }).asked).toBe('retreat 0');
  });

  it('campaign.retreat: a loser goes too, unasked if one tile is free, and stays if none is', () => {
    const cornered = (teams) =>
      warOf([{ Able: [1, 6] }, { Zulu: [1, 7], ...teams }])
        .attack('Able', [1, 7])
        .pick()
        .report(0);

    expect(cornered({ Wall: [1, 8] }).team('Zulu').at).toEqual(SOUTH);
    const table = cornered({ Wall: [1, 8], A: SOUTH, B: SOUTH });
    expect([table.team('Zulu').at, table.asked]).toEqual([[1, 7], 'orders 0']);
  });
});

describe('a report', () => {
  const kills = [{ name: 'Zaku' }, { name: 'Char', rank: 7 }];

  it('gives each pilot their record and EXP, and loses those who died or broke', () => {
    const Able = [{ kills, health: 2 }, WRECKED, { fate: 'withdrawn' }, { ...WRECKED, killed: true }, { mind: -4 }];
    const table = fighting(Array(5).fill('gm')).report(null, { Able });

    expect(table.team('Able').crews.map(({ pilot }) => pilot.exp)).toEqual([150, 20, 10]);
    expect(table.crew('Able').record).toEqual({ battles: [1], kills: 2, wounds: 1 });
    expect(table.crew('Able', 1).unit).toBe(table.unit('Able', 2).id);
    expect(table.side(0).fallen.map(({ fate }) => fate.split(' in ')[0])).toEqual(['is killed', 'breaks down']);
  });

  it('tells the war log of new damage, wounds and EXP, and nothing of a unit that stayed away', () => {
    const Able = [{ kills, health: 2, integrity: 3 }, {}, {}];
    const table = fighting(['gm', 'gm', 'gm']).report(null, { Able, Zulu: { tookTheField: false, fate: 'withdrawn' } });
    const [ace, second, third] = table.team('Able').crews.map(({ pilot }) => pilot.name);
    const lines = table.events.slice(table.events.findIndex(({ type }) => type === 'result') + 1);

    expect(lines.filter(({ type }) => type !== 'move').map(({ text }) => text)).toEqual([
      'Able’s GM is down to 3 of 5 Integrity.',
      `${ace} is down to 2 Health.`,
      `${ace} earns 150 EXP.`,
      `${second} and ${third} each earn 40 EXP.`,
    ]);
  });

  it('counts once, and only for its own battle', () => {
    const table = fighting();
    const command = { type: 'report', report: table.reportWith(null, { Able: { kills } }) };
    table.send(command);

    expect(() => table.send(command)).toThrow('Give a Team an order');
    expect(() => table.amend({ type: 'result', report: command.report })).toThrow('No battle is being fought');
    table.nextRound().attack('Able', THERE).pick();
    expect(() => table.send(command)).toThrow('That battle is not being fought');
    expect([table.pilot('Able').exp, table.state.battles.length]).toEqual([150, 1]);
  });

  it('must be whole, and within what Skirmish allows', () => {
    const table = fighting();
    const { outcomes, ...blank } = table.reportWith(null);
    const wounded = (more) => ({ Able: { wounds: { ...outcomes[0].wounds, ...more } } });

    for (const wrong of [[outcomes[0]], [outcomes[0], outcomes[0]], [...outcomes, outcomes[0]]])
      expect(() => table.send({ type: 'report', report: { ...blank, outcomes: wrong } })).toThrow(
        'each unit that fought, once',
      );
    expect(() => table.report(2)).toThrow('a side that fought');
    expect(() => table.report(0, { Able: { integrity: 0 } })).toThrow('so it is destroyed');
    expect(() => table.report(0, wounded({ head: 2 }))).toThrow('wounds.head');
    expect(() => table.report(0, wounded({ leg: 3 }))).toThrow('wounds.leg');
  });

  it('is the referee’s alone to give, and nothing is taken back across a battle', () => {
    const match = TestMatch.at(faceOff().state, undefined, campaign);
    const report = fighting().reportWith(null);
    match.decide({ type: 'battle', team: match.view.teams[0].id, at: THERE });

    expect(match.takeBackNeeds(0)).toBe('nothing');
    match.decide({ type: 'game-type', gameType: 'skirmish' });
    expect(() => match.move(0, 'take-back')).toThrow('nothing to take back');
    expect(() => match.decide({ type: 'report', report }, { seat: 0 })).toThrow('not your decision');
    match.decide({ type: 'report', report });
    expect([match.waitingOn, match.match.past.checkpoints]).toEqual([0, []]);
  });
});

describe('by agreement', () => {
  it('a result is typed in, shown in full, and stands for good', () => {
    const table = fighting();
    const hurt = { integrity: 2, wounds: { leg: 1, arm: 0, head: 0, engine: 0, weapons: 0 }, health: 1 };
    const report = table.reportWith(0, { Able: hurt, Zulu: { ...WRECKED, killed: true } });
    const match = TestMatch.at(table.state, undefined, campaign).move(0, {
      type: 'amend',
      amendment: { type: 'result', report },
    });

    expect(match.match.proposal.petition.details).toEqual([
      'Battle 1, at tile 6, 4, was fought elsewhere. Earth Federation won.',
      'GM: standing, Integrity 2, leg 1. Able 1: Health 1, Mind 4, kills 0, EXP +40.',
      'Zaku II: destroyed. Anton 1: lost.',
    ]);
    const { teams, battles, prompt } = match.move(1, 'agree').view;
    expect([teams.length, teams[0].units[0].damage, battles[0].how, prompt.kind]).toEqual([1, 3, 'typed', 'orders']);
    expect(() => match.move(0, 'take-back')).toThrow('nothing to take back');
  });

  it.each([
    [{ integrity: 6 }, 'at most 5 Integrity'],
    [{ wounds: { leg: 0, arm: 0, head: 0, engine: 1, weapons: 0 } }, 'no Engine to damage'],
    [{ limbs: { head: 1, arm: 1, leg: 1 } }, 'not those of its sheet'],
  ])('a typed result cannot do the impossible: %j', (Able, message) => {
    const table = fighting();

    expect(() => table.amend({ type: 'result', report: table.reportWith(0, { Able }) })).toThrow(message);
  });

  it('the computer fights a battle out, and the campaign still waits for its report', () => {
    const table = fighting().amend({ type: 'bots' });

    expect([table.state.clash.how, table.prompt.kind]).toEqual(['bots', 'battle']);
    expect(() => table.amend({ type: 'bots' })).toThrow('already fighting');
    expect(table.report(null).state.battles[0].how).toBe('bots');
    expect(() => table.amend({ type: 'bots' })).toThrow('No battle');
  });
});

describe('three sides', () => {
  it('both losers of a battle retreat', () => {
    const table = threeWays().attack('Able', THERE).join('Haman').pick().report(2);

    expect([table.asked, table.retreat('Able', [5, 3]).asked]).toEqual(['retreat 0', 'retreat 1']);
    expect(table.retreat('Zulu', [6, 6]).state.battles[0]).toMatchObject({ seats: [0, 1, 2], winners: [2] });
  });

  it('a side that concedes leaves the map at once, its Bases fall to nobody, and its turns are passed over', () => {
    const table = threeWays().concede(1);

    expect([table.team('Zulu'), table.state.owners.includes(1), table.asked]).toEqual([undefined, false, 'orders 0']);
    expect(table.endTurn().asked).toBe('orders 2');
    expect(campaign.concede(table.state, 0)).toEqual({ winners: [2] });
    expect(threeWays().quietly().concede(0).asked).toBe('orders 1');
    expect(
      warOf([{ Able: [2, 1] }, { Zulu: THERE }, { Haman: [7, 4] }])
        .enter('Able')
        .quietly()
        .concede(0).asked,
    ).toBe('orders 1');
  });

  it('no table is opened with a side that has conceded', () => {
    const arranged = () => threeWays().attack('Able', THERE).join('Haman');

    expect(seatsFighting(arranged().concede(2))).toEqual([0, 1]);
    expect(arranged().concede(1).state).toMatchObject({ clash: null, seat: 0, battles: [] });
    expect(arranged().quietly().concede(0).state).toMatchObject({ clash: null, seat: 1 });
    expect(threeWays().attack('Able', THERE).concede(2).asked).toBe('game-type 0');
  });

  it('a battle that has begun is seen out first', () => {
    const table = threeWays().attack('Able', THERE).join('Haman').pick().concede(1);

    expect([table.prompt.kind, seatsFighting(table)]).toEqual(['battle', [0, 1, 2]]);
    table.report(0).retreat('Haman', [8, 4]);
    expect([table.team('Zulu'), table.asked]).toEqual([undefined, 'orders 0']);
  });
});
